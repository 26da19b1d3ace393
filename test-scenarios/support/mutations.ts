import fc from 'fast-check';

/** A source with a few stretches cut out or replaced by one of the given pieces. */
export function mutationsOf(source: string, pieces: string[]) {
  const edit = fc.record({ at: fc.nat(source.length), cut: fc.nat(40), piece: fc.constantFrom('', ...pieces) });
  return fc
    .array(edit, { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce((text, { at, cut, piece }) => text.slice(0, at) + piece + text.slice(at + cut), source),
    );
}
