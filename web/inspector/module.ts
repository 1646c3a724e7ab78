// The inspector in the dev module, as `bindings/wasm/inspector.cpp` binds it.
import { toJson, withinLimit } from "../../bindings/api/json.ts";
import type { WasmModule } from "../../bindings/api/wasm.ts";
import type { DrawGlyph } from "../imgui/glyphs.ts";
import { type Feedback, isMac } from "../imgui/input.ts";
import type { DrawingModule } from "../imgui/renderer.ts";

interface RawInspector {
  call(command: string, text: string): string;
  delete(): void;
}

export interface InspectorModule extends WasmModule, DrawingModule {
  Inspector: new (drawGlyph: DrawGlyph, isMac: boolean) => RawInspector;
}

export interface FrameReply extends Feedback {
  request: "none" | "open" | "download";
  /** It wants another frame, even without input. */
  moving: boolean;
  /** Grows with each edit. */
  edits: number;
  notice: string;
  /** Engine commands that the developer chose to run on the player's own save. */
  forGame: unknown[][];
}

/** `text` is a whole document, which so crosses without being escaped. */
export type Call = <Value = void>(text: string, ...command: unknown[]) => Value;

export function startInspector(module: InspectorModule, drawGlyph: DrawGlyph): { call: Call; free(): void } {
  const raw = new module.Inspector(drawGlyph, isMac());
  return {
    call: (text, ...command) => JSON.parse(raw.call(toJson(command), withinLimit(text))),
    free: () => raw.delete(),
  };
}
