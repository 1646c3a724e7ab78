// `npm run fuzz -- [SECONDS] [READER…]`: libFuzzer on each reader, under AddressSanitizer and UndefinedBehaviorSanitizer.
// The corpus and any finding stay in build/fuzz/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cmakeBuild } from "./compile.ts";
import { need, root, run, step } from "./run.ts";
import { fetchLibraries } from "./toolchain/libraries.ts";

function fixtures<Content>(kind: string): Content[] {
  const folder = join(root, "tests", "fixtures", kind);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
}

const seeds: Record<string, string[]> = {
  definition: fixtures<{ definition: unknown }>("rules").map(({ definition }) => JSON.stringify(definition)),
  save: fixtures<Record<"keyed" | "single", Record<string, string>>>("saves").flatMap(({ keyed, single }) =>
    [keyed, single].flatMap(Object.values<string>),
  ),
  rich_text: ['<b>a<i>b</i></b><br/><u><s>c</s></u><color="#ff0000">d</color><color=red>e'],
  formula: [
    "=-ceil(15 * 1.15 ^ rank) / if(a >= 1e3, min(rank('n'), ranks('t'), .5), log10(score('c')))",
    "a <value=(b > 1)>",
  ],
};

const [seconds = "120", ...chosen] = process.argv.slice(2);
const compiler = need("clang++", "Install clang with its runtime (on Debian 12: clang and libclang-rt-14-dev).");
const flags = "-g -O1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all";
fetchLibraries();
const folder = cmakeBuild(
  "fuzz",
  ["cmake", `-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_CXX_FLAGS=${flags}`, "-DLOGROS_UI=OFF", "-DLOGROS_FUZZ=ON"],
  Object.keys(seeds).map((reader) => `fuzz_${reader}`),
);

for (const reader of chosen.length ? chosen : Object.keys(seeds)) {
  step(`Fuzzing the ${reader} reader for ${seconds} s`);
  const corpus = join(folder, `corpus-${reader}`);
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of (seeds[reader] ?? []).entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  // Whole members of the seeds, so that more mutations are still JSON and get past the parser.
  const members = new Set(seeds[reader]?.join().match(/"\w+":(?:"\w*"|[\w.]+|\["\w+"\]),|<[^>]+>/g));
  const dictionary = join(folder, `${reader}.dict`);
  const tokens = [...members, "9007199254740991", "-1", "0.5", "1e308", "null", "[]", "{}"];
  writeFileSync(dictionary, tokens.map((token) => JSON.stringify(token)).join("\n"));
  const limits = [
    `-max_total_time=${seconds}`,
    "-max_len=4096",
    "-timeout=20",
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  ];
  run(join(folder, "tests", "fuzz", `fuzz_${reader}`), [corpus, `-dict=${dictionary}`, ...limits], { cwd: folder });
}
