/**
 * DeBERTa-v3-xsmall with a classifier, as a graph for onnxruntime (He, Liu, Gao and Chen, 2021). It takes one text of up
 * to `LONGEST_INPUT` tokens, as their embeddings, so that the table of 128,000 words never has to be in memory.
 */
import { Graph } from './onnx.ts';
import type { Tensor, Weights } from './safetensors.ts';

export const HEADS = 6;
/** Up to this distance each relative position has an embedding of its own; beyond it they share. */
export const LONGEST_INPUT = 128;
/** The row of the positions' table that stands for a distance of 0. */
export const NO_DISTANCE = 256;
const LAYERS = 12;
const HEAD_WIDTH = 64;
const EPSILON = 1e-7;
/** Seven bits, since processors without VNNI add pairs of products in sixteen and would overflow on eight. */
const LARGEST_WEIGHT = 63;

/** A layer's weights as whole numbers, turned to multiply from the right, with a scale for each output. */
function quantised({ shape: [outputs = 0, inputs = 0], values }: Tensor): { weights: Int8Array; scales: Float32Array } {
  const weights = new Int8Array(values.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    let largest = Number.EPSILON;
    for (let input = 0; input < inputs; input++) largest = Math.max(largest, Math.abs(row[input] ?? 0));
    const scale = largest / LARGEST_WEIGHT;
    for (let input = 0; input < inputs; input++)
      weights[input * outputs + output] = Math.round((row[input] ?? 0) / scale);
    scales[output] = scale;
  }
  return { weights, scales };
}

/**
 * Its inputs: `words`, the tokens' embeddings; `distances`, the rows of the positions' table that the text needs; and
 * `pairs`, for each head and each two tokens, which of those is theirs. Its output is the classifier's logits.
 */
export function debertaModel(weights: Weights): Buffer {
  const graph = new Graph();
  const stored = (name: string): string => {
    const { values, shape } = weights.tensor(name);
    return graph.constant(values, shape);
  };
  const normalised = (name: string, x: string): string =>
    graph.apply('LayerNormalization', [x, stored(`${name}.weight`), stored(`${name}.bias`)], { epsilon: EPSILON });
  const exact = (name: string, x: string): string =>
    graph.apply('Gemm', [x, stored(`${name}.weight`), stored(`${name}.bias`)], { transB: 1 });
  const rounded = (name: string, x: string): string => {
    const tensor = weights.tensor(`${name}.weight`);
    const { weights: whole, scales } = quantised(tensor);
    const inputs = [x, graph.constant(whole, tensor.shape.toReversed()), graph.constant(scales, [scales.length])];
    return graph.apply('com.microsoft/DynamicQuantizeMatMul', [...inputs, '', stored(`${name}.bias`)]);
  };
  const turned = (x: string, ...perm: number[]): string => graph.apply('Transpose', [x], { perm });
  const byHead = (x: string): string =>
    turned(graph.apply('Reshape', [x, graph.integers(-1, HEADS, HEAD_WIDTH)]), 1, 0, 2);
  const products = (a: string, b: string): string => graph.apply('MatMul', [a, turned(b, 0, 2, 1)]);
  const gelu = (x: string): string => graph.apply('com.microsoft/Gelu', [x]);

  const [distances, pairs] = [graph.input('distances', 'int64'), graph.input('pairs', 'int64')];
  const pairsTurned = turned(pairs, 0, 2, 1);
  const positions = normalised('deberta.encoder.LayerNorm', stored('deberta.encoder.rel_embeddings.weight'));
  const scale = graph.constant(Float32Array.of(1 / Math.sqrt(3 * HEAD_WIDTH)), []);

  /** Each token attends by content to content, by content to position, and by position to content. */
  function attention(name: string, x: string): string {
    const [query, key, value] = ['query', 'key', 'value'].map((part) => byHead(rounded(`${name}.${part}_proj`, x)));
    // These depend on no input, so onnxruntime works them out once, when it loads the model.
    const placed = (part: string): string =>
      graph.apply('Gather', [byHead(exact(`${name}.${part}_proj`, positions)), distances], { axis: 1 });
    const toPosition = graph.apply('GatherElements', [products(query ?? '', placed('key')), pairs], { axis: 2 });
    const fromPosition = graph.apply('GatherElements', [products(key ?? '', placed('query')), pairsTurned], {
      axis: 2,
    });
    const scores = graph.apply('Sum', [products(query ?? '', key ?? ''), toPosition, turned(fromPosition, 0, 2, 1)]);
    const mixed = graph.apply('MatMul', [graph.apply('Softmax', [graph.apply('Mul', [scores, scale])]), value ?? '']);
    return graph.apply('Reshape', [turned(mixed, 1, 0, 2), graph.integers(-1, HEADS * HEAD_WIDTH)]);
  }

  const added = (name: string, x: string, to: string): string =>
    normalised(`${name}.LayerNorm`, graph.apply('Add', [rounded(`${name}.dense`, x), to]));
  let hidden = normalised('deberta.embeddings.LayerNorm', graph.input('words', 'float32'));
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `deberta.encoder.layer.${layer}`;
    const attended = added(`${name}.attention.output`, attention(`${name}.attention.self`, hidden), hidden);
    hidden = added(`${name}.output`, gelu(rounded(`${name}.intermediate.dense`, attended)), attended);
  }
  const first = graph.apply('Gather', [hidden, graph.integers(0)]);
  return graph.model(exact('classifier', gelu(exact('pooler.dense', first))));
}
