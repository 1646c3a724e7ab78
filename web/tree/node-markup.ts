// `<logros-node>` children, put into the game and kept in step with the DOM.
import { LogrosError, messageOf, problemOf } from "../../bindings/api/error.ts";
import type { NodeDefinition, NodePatch } from "../../bindings/api/types/definition.ts";
import { NODE_ATTRIBUTES } from "../../bindings/generated/fields.ts";
import type { Attachment } from "../elements/element.ts";

type Fields = Record<string, unknown>;

const ATTRIBUTES = new Map(NODE_ATTRIBUTES);

/** What does not read as its type is passed on as text, for the core to refuse with its own message. */
function fieldsOf(node: Element): Fields {
  const fields: Fields = {};
  for (const { name, value } of node.attributes) {
    const [key, kind, ...words] = ATTRIBUTES.get(name) ?? [];
    if (!key) continue;
    let field: unknown = value;
    if (kind === "number" && value.trim() && Number.isFinite(+value)) field = +value;
    if (kind === "flag" && !words.includes(value)) field = value !== "false";
    if (kind === "json" && /^\s*(\[\s*)?[{"]/.test(value)) {
      try {
        field = JSON.parse(value);
      } catch (error) {
        throw new LogrosError(`the ${name} of <logros-node id="${node.id}"> is not JSON: ${messageOf(error)}`);
      }
    }
    fields[key] = field;
  }
  return fields;
}

export function nodeChildren(host: Element): Element[] {
  return [...host.querySelectorAll("logros-node")];
}

/** The nodes stay in the game when the element leaves the page. `report` gets each outcome: a message, or "". */
export function followMarkup(host: Element, game: Attachment, treeId: string, report: (error: string) => void): void {
  const { logros, core, signal } = game;
  const applied = new Map<string, Fields>();

  const apply = () => {
    const nodes = nodeChildren(host).map(fieldsOf);
    if (!nodes.length && !applied.size) return;
    if (!logros.info().trees.includes(treeId)) {
      const direction = host.getAttribute("direction")?.toLowerCase() === "vertical" ? "vertical" : "horizontal";
      logros.extend({ trees: [{ id: treeId, direction }] });
    }
    const tree = logros.tree(treeId);
    const ids = new Set(nodes.map(({ id }) => id));
    if (ids.size < nodes.length) throw new LogrosError("each <logros-node> needs an id of its own.");
    for (const id of applied.keys()) {
      if (ids.has(id)) continue;
      tree.removeNode(id);
      applied.delete(id);
    }

    const added: Fields[] = [];
    for (const fields of nodes) {
      const id = fields.id as string;
      const before = applied.get(id);
      if (JSON.stringify(before) === JSON.stringify(fields)) continue;
      if (before || tree.node(id ?? "")?.tree === treeId) {
        const cleared = Object.fromEntries(Object.keys(before ?? {}).map((name) => [name, null]));
        tree.updateNode(id, { ...cleared, ...fields } as NodePatch);
        applied.set(id, fields);
      } else {
        added.push(fields);
      }
    }
    if (added.length) tree.addNode(added as unknown as NodeDefinition[]);
    for (const fields of added) applied.set(fields.id as string, fields);
  };

  const follow = () => {
    try {
      core.events.together(apply);
      report("");
    } catch (error) {
      const message = messageOf(error);
      report(message);
      core.raise("problem", problemOf("error", "markup", message));
    }
  };
  const observer = new MutationObserver((records) => {
    if (records.some(({ target, type }) => target !== host || type === "childList")) follow();
  });
  observer.observe(host, { childList: true, subtree: true, attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  follow();
}
