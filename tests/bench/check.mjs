// The checker's time against the size of a tree: `node tests/bench/check.mjs`, after a build.
import { check } from "../../dist/dev.js";

const SCENES = {
  "placed grid": (at) => ({ column: at % 300, row: Math.floor(at / 300), requires: at % 300 ? [`${at - 1}`] : [] }),
  "choices that rejoin": (at) => {
    if (at % 3 === 0) return { requiresAny: at ? [`${at - 1}`, `${at - 2}`] : [] };
    return { requires: [`${at - (at % 3)}`], excludes: at % 3 === 2 ? [`${at - 1}`] : [] };
  },
  "a chain of choices that never rejoin": (at) =>
    at % 2 ? { excludes: [`${at - 1}`] } : { requires: at ? [`${at - 2}`] : [] },
};

await check({ id: "warm-up" });
for (const [scene, fields] of Object.entries(SCENES)) {
  for (const size of [10_000, 100_000]) {
    const nodes = Array.from({ length: size }, (_, at) => ({ id: `${at}`, ...fields(at) }));
    const text = JSON.stringify({ id: "bench", trees: [{ id: "t", nodes }] });
    const before = process.cpuUsage();
    const problems = await check(text);
    const milliseconds = Math.round(process.cpuUsage(before).user / 1000);
    console.log(`${scene}, ${size} nodes: ${milliseconds} ms of CPU`, ...new Set(problems.map(({ code }) => code)));
  }
}
