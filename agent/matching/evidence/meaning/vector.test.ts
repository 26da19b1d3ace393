import { expect, test } from 'vitest';
import { blend, cosine, toVector } from './vector.ts';

const WIDTH = 384;
const wave = (phase, size = 1) =>
  toVector(Float32Array.from({ length: WIDTH }, (_, at) => size * Math.sin((2 * Math.PI * at) / WIDTH + phase)));

test.each([0, 0.5, Math.PI / 2, 2, Math.PI])('a byte a dimension keeps the cosine of %f radians', (angle) => {
  expect(Math.abs(cosine(wave(0), wave(angle, 40)) - Math.cos(angle))).toBeLessThan(0.02);
});

test('a blend lies midway, and an empty text does not move it', () => {
  const nothing = toVector(new Float32Array(WIDTH));
  expect(cosine(blend([wave(0), nothing, wave(1)]), wave(0.5))).toBeCloseTo(1, 1);
  expect(cosine(nothing, wave(0))).toBe(0);
});
