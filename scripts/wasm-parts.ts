import { readFileSync } from "node:fs";

/** The first pattern that a function's name matches decides its part. */
const PARTS: [name: string, pattern: RegExp][] = [
  ["The C++ library and containers", /^(\S+ )*std::/],
  ["RapidJSON", /^(\S+ )*rapidjson::/],
  ["Dear ImGui", /^(\S+ )*(Im[A-Z]|ImGui)/],
  ["Layout and routing", /logros::layout::/],
  ["The tree canvas", /logros::ui::/],
  ["The model, its view models, the readers and the saves", /logros::/],
  ["malloc, libc and embind", /./],
];

/** Uncompressed bytes of a module by part, going by its name section. */
export function wasmParts(path: string): Map<string, number> {
  const bytes = readFileSync(path);
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      byte = bytes.readUInt8(at++);
      value += (byte % 128) * scale;
    }
    return value;
  };
  const skip = (size: number) => {
    at += size;
    return size;
  };
  const text = () => {
    const size = skip(number());
    return bytes.toString("utf8", at - size, at);
  };

  const [CUSTOM, CODE, DATA, FUNCTION_NAMES] = [0, 10, 11, 1];
  const parts = new Map<string, number>();
  let sizes: number[] = [];
  let names = new Map<number, string>();
  while (at < bytes.length) {
    const section = number();
    const size = number();
    const end = at + size;
    if (section === CODE) sizes = Array.from({ length: number() }, () => skip(number()));
    if (section === DATA) parts.set("Messages and tables", size);
    if (section === CUSTOM && text() === "name") {
      while (number() !== FUNCTION_NAMES) skip(number());
      number();
      names = new Map(Array.from({ length: number() }, () => [number(), text()]));
    }
    at = end;
  }
  // Imported functions come first. Some functions have no name, and those are sorted to the front.
  const imported = Math.max(...names.keys()) + 1 - sizes.length;
  for (const [index, size] of sizes.entries()) {
    const name = names.get(imported + index) ?? "?";
    const [part = ""] = PARTS.find(([, pattern]) => pattern.test(name.replace(/[<(](?!anon).*/, ""))) ?? [];
    parts.set(part, (parts.get(part) ?? 0) + size);
  }
  return parts;
}
