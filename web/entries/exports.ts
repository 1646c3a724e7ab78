// What every entry exports as it is.
export type { Achievements } from "../../bindings/api/achievements.ts";
export type { Builds } from "../../bindings/api/builds.ts";
export type { Cards } from "../../bindings/api/cards.ts";
export type { CustomStorage, Options, StringStorage } from "../../bindings/api/create.ts";
export { LogrosError } from "../../bindings/api/error.ts";
export type { Journal } from "../../bindings/api/journal.ts";
export type { Data, Logros, Player } from "../../bindings/api/logros.ts";
export type { Format } from "../../bindings/api/numbers.ts";
export type { Save } from "../../bindings/api/save.ts";
export type { Migrate } from "../../bindings/api/save-link.ts";
export type { Scopes } from "../../bindings/api/scopes.ts";
export type { Stats } from "../../bindings/api/stats.ts";
export type { Tree } from "../../bindings/api/tree.ts";
export type * from "../../bindings/api/types/definition.ts";
export type { Ids, IdsOf } from "../../bindings/api/types/ids.ts";
export type * from "../../bindings/api/types/views.ts";
export type { Strings } from "../../bindings/api/words.ts";
export * from "../elements/views.ts";
