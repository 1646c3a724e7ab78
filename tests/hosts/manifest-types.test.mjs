// The package's types say which members are public, so tsc is what compares them with web/custom-elements.json.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { declarations } from "../browser/manifest.mjs";
import { linkedProject, typeErrors } from "./project.mjs";

const PREAMBLE = `
import type { Build, Logros, TreeNodeDetail } from "logros/dev";
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Alike<A, B> = [A, B] extends [B, A] ? true : false;
type IsReadonly<T, Key extends keyof T> = Same<Pick<T, Key>, Readonly<Pick<T, Key>>>;
type Events = GlobalEventHandlersEventMap;
/** Each fails to compile with a message that has the name at fault. */
declare function none<Names extends never>(): void;
declare function holds<Claim extends string, Verdict extends true | Claim>(): void;
`;

const union = (entries) => entries.map(({ name }) => `"${name}"`).join(" | ") || "never";
const holds = (claim, verdict) => `holds<${JSON.stringify(claim)}, ${verdict}>();`;

function claimsOf({ tagName, members, events }) {
  const element = `HTMLElementTagNameMap["${tagName}"]`;
  const ofMember = ({ kind, name, type, readonly = false, parameters = [] }) => {
    const member = `${element}["${name}"]`;
    if (kind === "field") {
      return [
        holds(`${tagName}.${name} is ${type.text}`, `Alike<${member}, ${type.text}>`),
        holds(
          `${tagName}.${name} is${readonly ? "" : " not"} readonly`,
          `Same<IsReadonly<${element}, "${name}">, ${readonly}>`,
        ),
      ];
    }
    const count = `Required<Parameters<${member}>>["length"]`;
    return holds(`${tagName}.${name} has ${parameters.length} parameters`, `Same<${count}, ${parameters.length}>`);
  };
  return [
    `none<Exclude<keyof ${element}, keyof HTMLElement | ${union(members)}>>();`,
    ...members.flatMap(ofMember),
    ...events.map(({ name, type }) => holds(`${name} is ${type.text}`, `Alike<Events["${name}"], ${type.text}>`)),
  ];
}

test("the manifest has exactly the public members and the events of the package's types, and types them alike", () => {
  // <logros-node> is only markup, and has no class.
  const elements = declarations.filter(({ tagName }) => tagName !== "logros-node");
  const events = elements.flatMap((element) => element.events);
  const claims = [
    ...elements.flatMap(claimsOf),
    `none<Exclude<keyof Events & \`logros-\${string}\`, ${union(events)}>>();`,
  ];
  const project = linkedProject();
  writeFileSync(join(project, "manifest.ts"), PREAMBLE + claims.join("\n"));
  assert.equal(typeErrors(project, "manifest.ts"), "");
});
