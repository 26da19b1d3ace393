import fc from 'fast-check';

/** One of the samples, with up to `edits` stretches of up to `cut` characters removed or replaced by one of the pieces. */
export function mutationsOf(samples: string[], pieces: string[], { edits = 6, cut = 40 } = {}) {
  return fc.constantFrom(...samples).chain((sample) => {
    const edit = fc.tuple(fc.nat(sample.length), fc.nat(cut), fc.constantFrom('', ...pieces));
    return fc
      .array(edit, { minLength: 1, maxLength: edits, size: 'max' })
      .map((all) =>
        all.reduce((text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length), sample),
      );
  });
}
