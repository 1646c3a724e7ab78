// What players saved with a release opens whole, and what scripts ask of its command line still works.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertHasAtLeast, releases } from "./releases.mjs";
import { customStorage, progressOf, start, webStorage } from "./support.mjs";

const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** A later release may add sections. Those that the release had must hold exactly what they did. */
function assertWhole(progress, released) {
  assert.deepEqual(Object.fromEntries(Object.keys(released).map((name) => [name, progress[name]])), released);
}

for (const release of releases) {
  const definition = release.json("saves/definition.json");

  for (const [kind, storageOf] of Object.entries({ "local-storage": webStorage, "own-storage": customStorage })) {
    for (const [what, { items, slots }] of Object.entries(release.json(`saves/${kind}.json`))) {
      test(`a save of ${release.name} in ${kind}, ${what}, opens whole and can be played on`, async (t) => {
        for (const [slot, { progress, replaced, problem }] of Object.entries(slots)) {
          const storage = storageOf(new Map(Object.entries(items)));
          const logros = await start(t, definition, { storage, slot });
          assertWhole(progressOf(logros), progress);
          assert.equal(logros.save.problem?.reason ?? null, problem);
          if (replaced) assertWhole(JSON.parse(logros.save.replaced()).progress, replaced);
          else assert.equal(logros.save.replaced(), null);
          assert.deepEqual(await logros.save.slots(), Object.keys(slots).sort());

          logros.data.set("later", true);
          assert.equal(await logros.dispose(), "saved");
          const again = await start(t, definition, { storage, slot });
          assertWhole(progressOf(again), { ...progress, data: { ...progress.data, later: true } });
        }
      });
    }
  }

  for (const [what, { text, progress }] of Object.entries(release.json("saves/exports.json"))) {
    test(`an export of ${release.name}, ${what} of the game, is imported whole`, async (t) => {
      const logros = await start(t, definition);
      logros.save.import(text);
      assertWhole(progressOf(logros), progress);
    });
  }

  test(`the commands and flags of ${release.name} give the same exit codes and answers`, (t) => {
    const { files, commands } = release.json("commands.json");
    const cwd = mkdtempSync(join(tmpdir(), "logros-cli-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    for (const { args, input, status, json, prints } of commands) {
      const ran = spawnSync(process.execPath, [cli, ...args], { cwd, input, encoding: "utf8" });
      assertHasAtLeast({ args, status: ran.status, json: json && JSON.parse(ran.stdout) }, { args, status, json });
      if (prints) assert.match(ran.stdout, new RegExp(prints), args.join(" "));
    }
  });
}
