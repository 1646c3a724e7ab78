// What every entry exports as it is.
export type { Cards } from "../../bindings/cards.ts";
export type { CustomStorage, Options } from "../../bindings/create.ts";
export { LogrosError } from "../../bindings/error.ts";
export type { Journal } from "../../bindings/journal.ts";
export type { Data, Logros, Player } from "../../bindings/logros.ts";
export type { Save } from "../../bindings/save.ts";
export type { Migrate } from "../../bindings/save-link.ts";
export type { Stats } from "../../bindings/stats.ts";
export type { Tree } from "../../bindings/tree.ts";
export type * from "../../bindings/types/definition.ts";
export type { Ids, IdsOf } from "../../bindings/types/ids.ts";
export type * from "../../bindings/types/views.ts";
export type { Strings } from "../../bindings/words.ts";
export * from "../elements/views.ts";
