/** Only what would make two names share a key is escaped. */
function escaped(name: string): string {
  return name.replace(/[%:]/g, encodeURIComponent);
}

export function gamePrefix(game: string): string {
  return `logros:${escaped(game)}:`;
}

/** Every key of a slot is this, or begins with this and a colon. */
export function slotKey(game: string, slot: string): string {
  return gamePrefix(game) + escaped(slot);
}

/** Outside `logros:`, which a game's own storage may be keeping in localStorage too. */
export function unsentPrefix(game: string, slot: string): string {
  return `logros-unsent:${escaped(game)}:${escaped(slot)}:`;
}

/** The slot that one of a game's keys belongs to. */
export function slotOf(game: string, key: string): string {
  const [slot = ""] = key.slice(gamePrefix(game).length).split(":");
  return slot.replace(/%(25|3A)/g, decodeURIComponent);
}
