/** Writes a model in ONNX's format: the few messages of onnx.proto that a graph needs, by their field numbers. */

type Values = Float32Array | Int8Array | BigInt64Array;
/** Whole numbers, or lists of them, but for `epsilon`. */
type Attributes = Record<string, number | number[]>;

const ELEMENT_TYPES = { float32: 1, int8: 3, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, ints: 7 };
const WIRE = { varint: 0, bytes: 2, fixed32: 5 };
const IR_VERSION = 8;
const OPSETS = { '': 17, 'com.microsoft': 1 };

function varint(value: number): number[] {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return [...bytes, Number(rest)];
}

const key = (field: number, wire: number): number[] => varint(field * 8 + wire);
const whole = (field: number, value: number): Buffer => Buffer.from([...key(field, WIRE.varint), ...varint(value)]);
const bytesOf = ({ buffer, byteOffset, byteLength }: Values): Buffer => Buffer.from(buffer, byteOffset, byteLength);
const text = (field: number, value: string): Buffer => message(field, Buffer.from(value));

function message(field: number, ...parts: Buffer[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Buffer.from([...key(field, WIRE.bytes), ...varint(length)]), ...parts]);
}

function attribute(name: string, value: number | number[]): Buffer[] {
  if (Array.isArray(value))
    return [text(1, name), ...value.map((one) => whole(8, one)), whole(20, ATTRIBUTE_TYPES.ints)];
  if (Number.isInteger(value)) return [text(1, name), whole(3, value), whole(20, ATTRIBUTE_TYPES.int)];
  const float = [Buffer.from(key(2, WIRE.fixed32)), bytesOf(Float32Array.of(value))];
  return [text(1, name), ...float, whole(20, ATTRIBUTE_TYPES.float)];
}

function valueInfo(field: number, name: string, type: keyof typeof ELEMENT_TYPES): Buffer {
  return message(field, text(1, name), message(2, message(1, whole(1, ELEMENT_TYPES[type]))));
}

/** Each method adds to the graph, and returns the name of the value that it made. */
export class Graph {
  private readonly parts: Buffer[] = [];

  input(name: string, type: 'float32' | 'int64'): string {
    this.parts.push(valueInfo(11, name, type));
    return name;
  }

  constant(values: Values, shape: number[]): string {
    const name = `v${this.parts.length}`;
    const type = values instanceof Float32Array ? 'float32' : values instanceof Int8Array ? 'int8' : 'int64';
    const dims = shape.map((size) => whole(1, size));
    this.parts.push(message(5, ...dims, whole(2, ELEMENT_TYPES[type]), text(8, name), message(9, bytesOf(values))));
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length]);
  }

  /** An operator of onnxruntime's own is named with its domain: `com.microsoft/Gelu`. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}, name = `v${this.parts.length}`): string {
    const [type = '', domain = ''] = operator.split('/').reverse();
    const fields = [...inputs.map((input) => text(1, input)), text(2, name), text(4, type), text(7, domain)];
    const settings = Object.entries(attributes).map(([setting, value]) => message(5, ...attribute(setting, value)));
    this.parts.push(message(1, ...fields, ...settings));
    return name;
  }

  /** The model whose one result, called `output`, is this value. */
  model(value: string): Buffer {
    const output = valueInfo(12, this.apply('Identity', [value], {}, 'output'), 'float32');
    const opsets = Object.entries(OPSETS).map(([domain, version]) => message(8, text(1, domain), whole(2, version)));
    return Buffer.concat([whole(1, IR_VERSION), message(7, text(2, 'model'), ...this.parts, output), ...opsets]);
  }
}
