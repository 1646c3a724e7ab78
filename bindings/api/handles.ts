// React 18 writes whatever it is given for a custom element into an attribute. So a game, as text, is a name by which the
// element can find it.

/** Registered, so that an element of one entry can take a game made by another. */
const GAMES = Symbol.for("logros.games");

function games(): (object | undefined)[] {
  const page = globalThis as { [GAMES]?: (object | undefined)[] };
  page[GAMES] ??= [];
  return page[GAMES];
}

/** The same each time, until the function that is added to `onDispose` is called. */
export function handleOf(game: object, onDispose: Set<() => void>): string {
  if (!games().includes(game)) {
    const at = games().push(game) - 1;
    onDispose.add(() => games().fill(undefined, at, at + 1));
  }
  return `[Logros ${games().indexOf(game)}]`;
}

/** Null for a game that has been disposed of, and undefined for a text that is no handle. */
export function gameAt(handle: string): object | null | undefined {
  const at = /^\[Logros (\d+)\]$/.exec(handle)?.[1];
  return at === undefined ? undefined : (games()[Number(at)] ?? null);
}
