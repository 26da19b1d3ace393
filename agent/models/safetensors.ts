import { openSync, readSync } from 'node:fs';
import { z } from 'zod';

const Entry = z.object({
  dtype: z.literal('F32'),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});
const Header = z.record(z.string(), z.unknown());
/** The file opens with the length of its header. */
const LENGTH_BYTES = 8;

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

/** A file of weights in the safetensors format. Only what is asked for is read, and the file stays open. */
export class Weights {
  private readonly file: number;
  private readonly header: z.infer<typeof Header>;
  private readonly dataStart: number;

  constructor(path: string) {
    this.file = openSync(path, 'r');
    const length = this.read(Buffer.alloc(LENGTH_BYTES), 0).readUInt32LE();
    this.header = Header.parse(JSON.parse(this.read(Buffer.alloc(length), LENGTH_BYTES).toString()));
    this.dataStart = LENGTH_BYTES + length;
  }

  tensor(name: string): Tensor {
    const { shape, data_offsets } = Entry.parse(this.header[name]);
    const values = new Float32Array(shape.reduce((size, length) => size * length, 1));
    return { shape, values: this.read(values, this.dataStart + data_offsets[0]) };
  }

  /** Some rows of a table. */
  rows(name: string, rows: number[]): Tensor {
    const { shape, data_offsets } = Entry.parse(this.header[name]);
    const width = shape[1] ?? 1;
    const values = new Float32Array(rows.length * width);
    rows.forEach((row, at) => {
      const target = values.subarray(at * width, (at + 1) * width);
      this.read(target, this.dataStart + data_offsets[0] + row * target.byteLength);
    });
    return { shape: [rows.length, width], values };
  }

  private read<Target extends Buffer | Float32Array>(target: Target, position: number): Target {
    if (readSync(this.file, target, 0, target.byteLength, position) < target.byteLength)
      throw new Error('its file is cut short');
    return target;
  }
}
