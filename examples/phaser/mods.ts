// Two mods. While one is off, its page is outside the total and its progress stays in the save.
import type { Flight } from "./flight.ts";
import { logros } from "./progress.ts";

export interface GameMod {
  /** Returns the function that takes it out again. */
  install(): () => void;
  /** Adds its things to a flight. */
  populate(flight: Flight): void;
}

const COMETS = Object.entries({ Ember: 0xff7a59, Frost: 0x8be9fd, Moss: 0x7ee787, Violet: 0xc792ea });

/** Brings a stat, a page and a skill with `extend`. */
const comets: GameMod = {
  install: () =>
    logros.extend({
      stats: [{ id: "comets", kind: "set", icon: "☄️", items: COMETS.map(([name]) => name) }],
      journal: { pages: [{ id: "comet-log", title: "Comets", stat: "comets" }] },
      trees: [
        {
          id: "skills",
          nodes: [
            {
              id: "tractor",
              title: "Tractor beam",
              icon: "☄️",
              effects: { cometSpeed: { times: 0.5 } },
              requires: "shield",
              cost: { dust: 25 },
            },
          ],
        },
      ],
    }),
  populate(flight) {
    for (const [index, [name, colour]] of COMETS.entries()) {
      flight.addComet(colour, 2000 + 6000 * index, () => {
        // Another tab may have turned the mod off in mid-flight.
        if (logros.untyped.stats.info("comets")) logros.untyped.stats.collect("comets", name);
      });
    }
  },
};

const MOONS = [
  { id: "Pebble", x: 560, y: 225, colour: 0xb8c0d8 },
  { id: "Rust", x: 110, y: 90, colour: 0xe0916a },
  { id: "Mint", x: 700, y: 385, colour: 0x8fe0c0 },
];

/** Keeps its own data, and gives the journal a page when asked. */
const moons: GameMod = {
  install: () =>
    logros.journal.register({
      id: "moons",
      page() {
        const names = MOONS.map(({ id }) => id);
        const lines = names.filter((id) => logros.data.get(`moon.${id}`));
        return {
          title: "Moons",
          done: lines.length,
          total: names.length,
          lines,
          left: names.filter((id) => !lines.includes(id)),
        };
      },
    }),
  populate(flight) {
    for (const { id, x, y, colour } of MOONS) {
      flight.addMoon(x, y, colour, () => {
        logros.data.set(`moon.${id}`, true);
        logros.journal.refresh();
      });
    }
  },
};

export const mods: Record<string, GameMod> = { comets, moons };
