// Two pages that open one save together, and hear of each other only when the test says so.
import { mock } from "node:test";
import { createLogros } from "../../dist/core.js";
import { webStorage } from "./support.mjs";
import { NOON } from "./timed.mjs";

export const frame = (game) => game.advance();
/** In place of an action: the page writes and reads the save. */
export const HEAR = Symbol();

/**
 * Gives a function that plays turns. Each turn is [page, action], and is saved. The visit that `before` plays ends 100
 * seconds before midnight, and the pages open `away` seconds later. The function gives what the stats in `shown` have
 * gained by the visit after theirs.
 */
export function twoPages({ definition, mod, shown, before: usually }) {
  return async (storageOf, turns, { away = 1000, before = usually } = {}) => {
    const items = new Map();
    let now = NOON + 43_100_000;
    // Writes are merged in the order of their dates, and a tie by chance. So no two have the same.
    let date = now;
    const dating = mock.method(Date, "now", () => (date += 10));
    const open = async (storage = storageOf(items)) => createLogros(definition, { storage, now: () => now });
    const first = await open();
    before(first);
    const began = shown.map((id) => first.stats.get(id));
    await first.dispose();
    now += away * 1000;

    // A storage of one's own is read at each write. So until the end, those pages are offline.
    let online = true;
    const line = () => {
      if (!online && storageOf !== webStorage) throw new Error("offline");
    };
    const pages = [await open(storageOf(items, line)), await open(storageOf(items, line))];
    for (const [page, act] of turns) {
      online = act === HEAR;
      await (online ? pages[page].save.reload() : act(pages[page]));
      frame(pages[page]);
      await pages[page].save.flush().catch(() => {});
      now += 1;
    }
    online = true;
    for (const page of [...pages, ...pages]) await page.save.reload();
    for (const page of pages) await page.dispose();

    const last = await open();
    mod(last);
    const stats = Object.fromEntries(shown.map((id, at) => [id, last.stats.get(id) - began[at]]));
    await last.dispose();
    dating.mock.restore();
    return stats;
  };
}

/** Both pages do the deed. In turn, each is first to do it, and either or both get the mod only afterwards. */
export function* waysToDo(mod, deed) {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    for (const late of [[], [0], [1], [0, 1]]) {
      const early = order.filter((page) => !late.includes(page));
      yield [
        ...early.map((page) => [page, mod]),
        ...order.map((page) => [page, deed]),
        ...late.map((page) => [page, mod]),
      ];
    }
  }
}

/** The turns, with page 0 getting the mod at the first position, and then page 1 at the second. */
export const withModsAt = (mod, turns, [one, other]) => turns.toSpliced(one, 0, [0, mod]).toSpliced(other, 0, [1, mod]);
