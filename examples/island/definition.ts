import type { Definition } from "logros";

function trophies(bronze: number, silver: number, gold: number, diamond: number) {
  const tier = (at: number) => ({ at, reward: { pearls: 10 } });
  return { bronze: tier(bronze), silver: tier(silver), gold: tier(gold), diamond: tier(diamond) };
}

export const definition = {
  id: "island",
  stats: [
    { id: "pearls", title: { en: "pearls", es: "perlas" }, icon: "🦪", start: 10 },
    {
      id: "fish",
      title: { en: "Fish", es: "Peces" },
      kind: "set",
      items: [
        { id: "sardine", icon: "🐟", title: { en: "Sardine", es: "Sardina" } },
        { id: "wrasse", icon: "🐠", title: { en: "Wrasse", es: "Vieja" } },
        { id: "puffer", icon: "🐡", title: { en: "Puffer", es: "Pez globo" } },
        { id: "octopus", icon: "🐙", title: { en: "Octopus", es: "Pulpo" } },
        { id: "prawn", icon: "🦐", title: { en: "Prawn", es: "Camarón" } },
        { id: "shark", icon: "🦈", title: { en: "Shark", es: "Tiburón" } },
      ],
    },
  ],
  cards: [
    {
      id: "turtle_runner",
      title: { en: "Turtle Race", es: "Carrera de Tortugas" },
      tiers: trophies(1000, 2000, 3000, 4000),
    },
    {
      id: "worm_catch",
      title: { en: "Worm Catch", es: "Caza de Gusanos" },
      tiers: trophies(60, 80, 100, 115),
    },
    {
      id: "food_catch",
      title: { en: "Food Catch", es: "Atrapa Comida" },
      tiers: trophies(1000, 2000, 2500, 3000),
    },
    {
      id: "memorice",
      title: { en: "Sea Memory", es: "Memorice Marino" },
      tiers: trophies(200, 400, 600, 1000),
    },
    {
      id: "counting_animals",
      title: { en: "Sea Count", es: "Conteo Marino" },
      tiers: trophies(50, 150, 300, 500),
    },
    {
      id: "nyuron_color",
      title: { en: "Nyuron Sings", es: "Nyuron Canta" },
      tiers: trophies(8, 12, 16, 20),
    },
  ],
  journal: {
    weighting: "pages",
    pages: [
      { id: "fishing", title: { en: "Fishing", es: "Pesca" }, stat: "fish" },
      { id: "crafts", title: { en: "Crafts", es: "Oficios" }, tree: "tech" },
      { id: "story", title: { en: "Quests", es: "Misiones" }, tree: "quests" },
      { id: "trophies", title: { en: "Trophies", es: "Trofeos" }, cards: true },
    ],
  },
  trees: [
    {
      id: "tech",
      title: { en: "Crafts", es: "Oficios" },
      nodes: [
        {
          id: "tools",
          title: { en: "Tools", es: "Herramientas" },
          icon: "🔨",
          cost: { pearls: 5 },
          column: 0,
          row: 1.5,
          description: { en: "Every craft starts here.", es: "Todo oficio empieza aquí." },
        },
        {
          id: "nets",
          title: { en: "Nets", es: "Redes" },
          icon: "🕸️",
          requires: "tools",
          column: 1,
          row: 0.5,
          ranks: 3,
          cost: [{ pearls: 5 }, { pearls: 10 }, { pearls: 15 }],
          description: { en: "<b>+1 pearl</b> a rank for each cast.", es: "<b>+1 perla</b> por nivel en cada lance." },
        },
        {
          id: "pottery",
          title: { en: "Pottery", es: "Alfarería" },
          icon: "🏺",
          cost: { pearls: 10 },
          requires: "tools",
          column: 1,
          row: 2.5,
        },
        {
          id: "diving",
          title: { en: "Diving", es: "Buceo" },
          icon: "🤿",
          cost: { pearls: 15 },
          requires: "nets",
          column: 2,
          row: 0,
          when: { stat: "fish", atLeast: 3 },
        },
        {
          id: "sailing",
          title: { en: "Sailing", es: "Navegación" },
          icon: "⛵",
          cost: { pearls: 20 },
          requires: "nets",
          column: 2,
          row: 1,
        },
        {
          id: "writing",
          title: { en: "Writing", es: "Escritura" },
          icon: "📜",
          cost: { pearls: 20 },
          requires: "pottery",
          column: 2,
          row: 2,
        },
        {
          id: "glass",
          title: { en: "Glass", es: "Vidrio" },
          icon: "🔮",
          cost: { pearls: 25 },
          requires: "pottery",
          column: 2,
          row: 3,
        },
        {
          id: "charts",
          title: { en: "Sea charts", es: "Cartas marinas" },
          icon: "🧭",
          cost: { pearls: 40 },
          requires: "sailing, writing",
          column: 3,
          row: 1.5,
        },
        {
          id: "lantern",
          title: { en: "Lighthouse", es: "Faro" },
          icon: "🏮",
          cost: { pearls: 50 },
          requires: "glass",
          column: 3,
          row: 3,
          when: { card: "worm_catch", tier: "silver" },
        },
      ],
    },
    {
      id: "quests",
      title: { en: "Quests", es: "Misiones" },
      direction: "vertical",
      nodes: [
        { id: "ashore", title: { en: "Come ashore", es: "Desembarca" }, icon: "🏝️", permanent: true },
        {
          id: "supper",
          title: { en: "Catch supper", es: "Pesca la cena" },
          icon: "🐟",
          permanent: true,
          requires: "ashore",
          when: { stat: "fish", atLeast: 1 },
        },
        {
          id: "guild",
          title: { en: "Join the guild", es: "Únete al gremio" },
          icon: "⚓",
          permanent: true,
          requires: "supper",
        },
        {
          id: "smugglers",
          title: { en: "Join the pirates", es: "Hazte pirata" },
          icon: "🦜",
          permanent: true,
          requires: "supper",
          excludes: "guild",
        },
        {
          id: "cove",
          title: { en: "The hidden cove", es: "La cala oculta" },
          icon: "🗝️",
          permanent: true,
          requires: "smugglers",
          secret: true,
        },
        {
          id: "kraken",
          title: { en: "Face the kraken", es: "Vence al kraken" },
          icon: "🦑",
          permanent: true,
          requires: "sailing",
          requiresAny: "guild, smugglers",
        },
      ],
    },
  ],
} as const satisfies Definition;

export type CardId = (typeof definition.cards)[number]["id"];
