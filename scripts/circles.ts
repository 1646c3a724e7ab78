// Finds circles of dependence among C++ folders and among TypeScript files.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "@babel/parser";
import { traverseFast } from "@babel/types";

/** An include or an import, as it is written. */
interface Mention {
  path: string;
  line: number;
}

/** For each node, the nodes that it uses, each with one place that shows it. */
type Graph = Map<string, Map<string, string>>;

interface Language {
  files: RegExp;
  mentions(text: string, file: string): Mention[];
  /** The files that a mention could mean, the likeliest first. */
  candidates(path: string, file: string): string[];
  nodeOf(file: string): string;
}

const beside = (file: string, path: string) => posix.join(posix.dirname(file), path);

const CPP: Language = {
  files: /^(src|bindings\/wasm)\/.*\.(h|hpp|inc|cpp)$/,
  mentions: (text) =>
    text.split("\n").flatMap((code, at) => {
      const path = /^\s*#\s*include\s*"(.+?)"/.exec(code)?.[1];
      return path ? [{ path, line: at + 1 }] : [];
    }),
  candidates: (path, file) => [beside(file, path), posix.join("src", path)],
  nodeOf: posix.dirname,
};

/** Babel reads them, as TypeScript 7 has no API for JavaScript and esbuild forgets imports of types. */
function importsIn(text: string, file: string): Mention[] {
  const syntax = parse(text, {
    sourceType: "module",
    createImportExpressions: true,
    // What is wrong with a file is for tsc to say.
    errorRecovery: true,
    plugins: file.endsWith(".tsx") ? ["typescript", "jsx"] : ["typescript"],
  });
  const found: Mention[] = [];
  traverseFast(syntax, (node) => {
    const source = node.type === "TSImportType" ? node.argument : "source" in node ? node.source : undefined;
    if (source?.type === "StringLiteral") found.push({ path: source.value, line: source.loc?.start.line ?? 0 });
  });
  return found;
}

const TYPESCRIPT: Language = {
  files: /\.tsx?$/,
  mentions: importsIn,
  candidates(path, file) {
    if (!path.startsWith(".")) return [];
    const stem = beside(file, path).replace(/\.js$/, "");
    return ["", ".ts", ".tsx", ".d.ts", "/index.ts"].map((ending) => stem + ending);
  },
  nodeOf: (file) => file,
};

function graphOf(language: Language, root: string, allFiles: string[]): Graph {
  const files = new Set(allFiles.filter((file) => language.files.test(file)).sort());
  const graph: Graph = new Map();
  for (const file of files) {
    const from = language.nodeOf(file);
    const uses = graph.get(from) ?? new Map<string, string>();
    graph.set(from, uses);
    for (const { path, line } of language.mentions(readFileSync(join(root, file), "utf8"), file)) {
      const target = language.candidates(path, file).find((candidate) => files.has(candidate));
      const to = target && language.nodeOf(target);
      if (to && to !== from && !uses.has(to)) uses.set(to, `${file}:${line}: "${path}"`);
    }
  }
  return graph;
}

/** The nodes of a shortest way from `start` back to it, which is both the first and the last. */
function shortestCircle(graph: Graph, start: string): string[] | undefined {
  // A Map's loop also visits what is added on the way, which makes it the queue of a breadth-first search.
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const next of graph.get(node)?.keys() ?? []) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}

/** A tangle has very many circles. These are enough to name each node that is in one. */
function describeCircles(graph: Graph): string[] {
  const named = new Set<string>();
  const reports: string[] = [];
  for (const start of graph.keys()) {
    const circle = named.has(start) ? undefined : shortestCircle(graph, start);
    if (!circle) continue;
    for (const node of circle) named.add(node);
    const places = circle.slice(1).map((to, at) => graph.get(circle[at] ?? "")?.get(to));
    reports.push([circle.join(" -> "), ...places].join("\n  "));
  }
  return reports;
}

/** A report on each circle. `files` are paths from `root`, with forward slashes. */
export function findCircles(root: string, files: string[]): string[] {
  return [CPP, TYPESCRIPT].flatMap((language) => describeCircles(graphOf(language, root, files)));
}
