/**
 * An object whose state is private, which a proxy could not reach. Vue and Alpine wrap whatever calls itself a plain
 * `Object`, and leave anything else as it is.
 */
export class Opaque {
  /** @internal */
  get [Symbol.toStringTag](): string {
    return "Logros";
  }
}
