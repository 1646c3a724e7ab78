// Compiled against the installed package. Each @ts-expect-error fails the build if its line compiles.
import { createLogros, type Definition, type JsonValue, type Logros, type TreeNode } from "logros";

const logros = await createLogros({
  id: "g",
  stats: [{ id: "fish", kind: "set" }],
  cards: [{ id: "worm", tiers: { bronze: 1 } }],
  achievements: [{ id: "first", data: { steam: "FIRST" } }],
  trees: [
    {
      id: "tech",
      cost: { gold: 1 },
      nodes: [
        { id: "nets", cost: [{ gems: 1 }], data: { mesh: 4 } },
        { id: "oars", data: JSON.parse("[]") as JsonValue },
        { id: "boats", cost: { en: "a favour" }, data: { crew: ["cook"] } },
      ],
    },
  ],
});

logros.cards.submit("worm", 1);
logros.stats.collect("fish", "cod");
logros.stats.add("gold");
logros.stats.add("gems");
const tree = logros.tree("tech");
for (const id of tree.pathTo("boats") ?? []) tree.buy(id);
logros.on("unlock", ({ id, rank }) => tree.node(id)?.ranks === rank);
logros.on("state", (event) => logros.tree(event.tree).buy(event.id) || event.id === "of-a-mod");
logros.on("tier", ({ id }) => logros.cards.get(id));
logros.on("stat", ({ id }) => logros.stats.get(id));
logros.on("achievement", ({ id }) => logros.achievements.get(id)?.data?.steam?.length);
logros.on("unlock", ({ id }) => tree.node(id)?.data?.crew?.join());
addEventListener("logros-play", ({ detail }) => logros.cards.get(detail.id));
for (const { id, data } of logros.achievements.all()) logros.achievements.claim(id) && data?.steam;
tree.node("nets")?.data?.mesh?.toFixed();
// @ts-expect-error
tree.node("nets")?.data?.mess;
logros.reset({ keep: ["cards", "fish"] });
// @ts-expect-error
logros.cards.submit("typo", 1);
// @ts-expect-error
logros.stats.add("en");
// @ts-expect-error
logros.tree("teck");
// @ts-expect-error
tree.buy("net");
// @ts-expect-error
logros.on("unlocked", () => {});

// Typed data and ids stay as loose as a program that treats them as plain ones needs.
let looked = tree.node("nets");
looked = tree.node("boats");
export const mesh = (looked?.data as { mesh: number } | null)?.mesh === 5;
if (looked) {
  const { data } = looked;
  [data as { sprite: string }, data as Record<string, number>, data as string, data as number[], data === "mod"];
  if (typeof data === "string") data.toUpperCase();
  looked.data = null;
  looked.data = "any";
}
export const json: JsonValue | undefined = looked?.data;
export const plain: TreeNode | null = looked;
export const named = (id: Parameters<typeof tree.state>[0]): "nets" | "oars" | "boats" => id;
logros.on("unlock", ({ id }) => new Set([id]).has(String(Math.random())));

logros.extend({ cards: [{ id: "late" }] });
logros.untyped.cards.submit("late", 1);
(await createLogros('{ "id": "g" }')).cards.submit("any", 1);
(await createLogros({ id: "g" } as Definition)).cards.submit("any", 1);

const anyGame: Logros = logros;
const panel = document.createElement("logros-panel");
panel.logros = logros;
panel.logros = anyGame;
panel.addEventListener("logros-play", (event) => event.detail.id.length);
