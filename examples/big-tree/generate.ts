// Makes large trees from a seed, so that a save fits the tree after a reload.
import type { NodeDefinition, TreeDefinition } from "logros";

const QUALITIES = "Amber Ancient Bright Deep Distant Frozen Hidden Hollow Iron Quiet Swift Wild".split(" ");
const SUBJECTS = [
  ["Forge", "⚒️"],
  ["Harvest", "🌾"],
  ["Lens", "🔭"],
  ["Sail", "⛵"],
  ["Flame", "🔥"],
  ["Shield", "🛡️"],
  ["Tide", "🌊"],
  ["Spark", "⚡"],
  ["Root", "🌿"],
  ["Compass", "🧭"],
  ["Gear", "⚙️"],
] as const;

function seeded(): () => number {
  let state = 7;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function named(index: number, random: () => number): NodeDefinition {
  const [subject, icon] = SUBJECTS[Math.floor(random() * SUBJECTS.length)] ?? SUBJECTS[0];
  const title = `${QUALITIES[Math.floor(random() * QUALITIES.length)]} ${subject} ${index + 1}`;
  return { id: `n${index}`, title, icon, ranks: random() < 0.1 ? 3 : 1 };
}

/** Cards in columns, with an age for every ten. */
export function research(count: number): TreeDefinition {
  const random = seeded();
  const rows = Math.round(Math.sqrt(count));
  const nodes = Array.from({ length: count }, (_, index): NodeDefinition => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    const requires = column ? [`n${index - rows}`] : [];
    if (column && row && random() < 0.5) requires.push(`n${index - rows - 1}`);
    return { ...named(index, random), column, row, requires, cost: { stardust: 1 + Math.floor(column / 10) } };
  });
  const bands = Array.from({ length: Math.ceil(count / rows / 10) }, (_, age) => ({
    title: `Age ${age + 1}`,
    columns: [age * 10, age * 10 + 9] as const,
  }));
  return { id: "big", title: "Research", bands, nodes };
}

/** Round nodes in rings about one start. Any unlocked neighbour opens a node, so the links form loops. */
export function galaxy(count: number): TreeDefinition {
  const random = seeded();
  const neighbours: string[][] = Array.from({ length: count }, () => []);
  const join = (one: number, other: number) => {
    neighbours[one]?.push(`n${other}`);
    if (other) neighbours[other]?.push(`n${one}`);
  };
  const firstOf = (ring: number) => (ring ? 1 + 3 * ring * (ring - 1) : 0);
  const places = [{ column: 0, row: 0 }];
  for (let ring = 1; places.length < count; ring++) {
    for (let step = 0; step < 6 * ring && places.length < count; step++) {
      const index = places.length;
      const angle = (step / (6 * ring)) * 2 * Math.PI;
      places.push({ column: 1.35 * ring * Math.cos(angle), row: 1.35 * ring * Math.sin(angle) });
      const inwards = step === 0 || ring < 2 || random() < 0.35;
      if (inwards) join(index, firstOf(ring - 1) + (Math.round((step * (ring - 1)) / ring) % (6 * ring - 6) || 0));
      if (step && (!inwards || random() < 0.3)) join(index, index - 1);
    }
  }
  const nodes = places.map((place, index) => ({
    ...named(index, random),
    ...place,
    requiresAny: neighbours[index] ?? [],
  }));
  return { id: "big", title: "Galaxy", shape: "round", cost: { stardust: 1 }, nodes };
}
