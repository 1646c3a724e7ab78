/** A grid 100 wide. Each node has a price and needs the one above; every tenth also watches the stat that ticks. */
export function gridGame(count) {
  const nodes = Array.from({ length: count }, (_, i) => ({
    id: `node-${i}`,
    title: `Node ${i}`,
    requires: i < 100 ? [] : i % 2 ? [`node-${i - 100}`, `node-${i - 101}`] : [`node-${i - 100}`],
    ...(i % 10 === 0 && { when: { not: { stat: "steps", atLeast: 1e12 + i } } }),
  }));
  return {
    id: "bench",
    stats: [{ id: "steps" }, { id: "gold", start: 1e9 }, { id: "distance" }],
    cards: [{ id: "walker", stat: "distance", tiers: { bronze: 1e12 } }],
    journal: { pages: [{ id: "tree", tree: "tree" }] },
    trees: [{ id: "tree", cost: { gold: 1 }, nodes }],
  };
}
