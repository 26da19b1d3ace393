/**
 * For digits that become an offset or a month. `Number` may give V8 a boxed float for them, and once one such stands in
 * a `start`, every span that is made alike is boxed too, which slows reading by a tenth.
 */
export function integerOf(digits: string): number {
  return Number(digits) | 0;
}
