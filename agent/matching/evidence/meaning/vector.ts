/** A text's meaning: a direction, at one byte a dimension. All zeros for a text that says nothing. */
export type Vector = Int8Array;

/** The length of every vector. No dimension holds half of a sentence's direction, so each fits in a byte. */
const LENGTH = 256;
const BYTE_LIMIT = 127;

export function toVector(direction: Float32Array): Vector {
  const scale = LENGTH / (Math.hypot(...direction) || 1);
  return Int8Array.from(direction, (value) => Math.max(-BYTE_LIMIT, Math.min(BYTE_LIMIT, Math.round(value * scale))));
}

/** From -1 to 1, give or take 0.02. The sum is of whole numbers, so it is the same on every computer. */
export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum = (sum + Math.imul(a[at] ?? 0, b[at] ?? 0)) | 0;
  return sum / LENGTH ** 2;
}

/** The direction midway between several. */
export function blend(vectors: readonly Vector[]): Vector {
  const width = vectors[0]?.length ?? 0;
  return toVector(
    Float32Array.from({ length: width }, (_, at) => vectors.reduce((sum, one) => sum + (one[at] ?? 0), 0)),
  );
}
