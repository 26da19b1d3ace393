import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { sandboxAdvice } from './sandbox.ts';

const adviceWith = (files: Record<string, string>) => {
  const folder = scratchFolder({ "Jo's/chrome-sandbox": '', ...files });
  return sandboxAdvice(join(folder, "Jo's", 'electron'), join(folder, 'restriction'));
};

it('gives the command that lets the sandbox start on Ubuntu 24.04', () => {
  expect(adviceWith({ restriction: '1\n' })).toMatch(/sudo chmod 4755 '.*Jo'\\''s.chrome-sandbox'$/);
});

it.each([{}, { restriction: '0\n' }])('does not blame AppArmor where it restricts nothing (%j)', (files) => {
  expect(adviceWith(files)).toBeNull();
});
