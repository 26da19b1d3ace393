const { BYTES_PER_ELEMENT } = Uint32Array;

export function blobOf(integers: Uint32Array): Buffer {
  return Buffer.from(integers.buffer, integers.byteOffset, integers.byteLength);
}

/** A blob is copied only if it does not start on a four-byte boundary. */
export function integersIn(blob: Buffer): Uint32Array {
  const { buffer, byteOffset, byteLength } = blob.byteOffset % BYTES_PER_ELEMENT === 0 ? blob : new Uint8Array(blob);
  return new Uint32Array(buffer, byteOffset, byteLength / BYTES_PER_ELEMENT);
}
