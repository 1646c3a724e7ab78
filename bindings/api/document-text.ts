import { withinLimit } from "./json.ts";

/** As a command's last argument: a whole document, which crosses beside the command and so is not escaped. */
export class DocumentText {
  readonly #text: string;

  constructor(text: string) {
    this.#text = withinLimit(text);
  }

  /** embind encodes a string a character at a time, which is slow for a whole document. */
  get bytes(): Uint8Array {
    return new TextEncoder().encode(this.#text);
  }
}
