// All of the game's progression: what there is to earn, and what each skill does.
import { createLogros } from "logros";

export const logros = await createLogros({
  id: "stardust",
  stats: [
    { id: "dust", title: "stardust", icon: "✨" },
    { id: "gathered", title: "Stardust gathered" },
    { id: "flights", title: "Flights" },
  ],
  cards: [
    {
      id: "flight",
      title: "Best flight",
      description: "The most points in one flight.",
      tiers: { bronze: 50, silver: 250, gold: 500, diamond: 900 },
    },
    {
      id: "hoard",
      title: "Hoarder",
      description: "All the stardust you ever gathered.",
      stat: "gathered",
      playable: false,
      tiers: { bronze: 25, silver: 100, gold: 300, diamond: 1000 },
    },
    {
      id: "veteran",
      title: "Veteran",
      description: "Flights flown to the end.",
      stat: "flights",
      playable: false,
      tiers: { bronze: 3, silver: 10, gold: 25 },
    },
  ],
  journal: {
    pages: [
      { id: "trophies", title: "Trophies", cards: true },
      { id: "training", title: "Skills", tree: "skills" },
    ],
  },
  trees: [
    {
      id: "skills",
      title: "Skills",
      direction: "vertical",
      nodes: [
        {
          id: "thrust",
          title: "Thrusters",
          icon: "🚀",
          description: "<b>+20%</b> speed a rank.",
          ranks: 3,
          cost: [{ dust: 2 }, { dust: 3 }, { dust: 20 }],
        },
        {
          id: "magnet",
          title: "Magnet",
          icon: "🧲",
          description: "Draws stardust in from further off.",
          requires: "thrust",
          ranks: 3,
          cost: [{ dust: 10 }, { dust: 20 }, { dust: 40 }],
        },
        {
          id: "shield",
          title: "Shield",
          icon: "🛡️",
          description: "Survive <b>one more</b> rock a rank.",
          requires: "thrust",
          ranks: 2,
          cost: [{ dust: 15 }, { dust: 30 }],
        },
        {
          id: "polish",
          title: "Polish",
          icon: "💎",
          description: "<b>+5</b> points a mote.",
          requires: "magnet",
          cost: { dust: 50 },
          when: { card: "flight", tier: "silver" },
        },
        {
          id: "tank",
          title: "Long tank",
          icon: "⏳",
          description: "<b>+10 s</b> a rank.",
          requiresAny: "magnet, shield",
          ranks: 2,
          cost: { dust: 35 },
        },
      ],
    },
  ],
});

/** Read at each launch, so a refund needs no undoing. */
export function shipFromSkills() {
  const rank = (id: string) => logros.untyped.tree("skills").node(id)?.rank ?? 0;
  return {
    speed: 220 * (1 + 0.2 * rank("thrust")),
    reach: 40 * rank("magnet"),
    shields: rank("shield"),
    points: 10 + 5 * rank("polish"),
    seconds: 30 + 10 * rank("tank"),
    cometSpeed: rank("tractor") ? 70 : 150,
  };
}

export type Ship = ReturnType<typeof shipFromSkills>;
