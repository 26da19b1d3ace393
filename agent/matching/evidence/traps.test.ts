import { describe, expect, it } from 'vitest';
import { briefOf, briefOfAd, explain, fixture, resumeText, traps } from '../../../test-scenarios/support/matching.ts';

describe.each(traps())('$trap', ({ cases }) => {
  it.each(cases)('$requirement is $expected for $resume', ({ requirement, expected, resume }) => {
    const [status] = explain(briefOf('', [requirement]), resumeText(...resume.split(' ¶ '))).statuses;
    expect(expected === 'unmet' && status !== 'met' ? 'unmet' : status).toBe(expected);
  });
});

describe('an ad with one requirement, against a short resume', () => {
  const lines = fixture('evidence.jsonl').trim().split('\n');
  // Related wording takes the embedding model.
  const cases = lines.map((line) => JSON.parse(line)).filter((given) => given.expect !== 'related');

  it.each(cases)('$id: $requirement is $expect', ({ title, requirement, resume, expect: expected }) => {
    const { statuses } = explain(briefOfAd(`${title}\n\nRequirements:\n- ${requirement}\n`), resume);
    expect(statuses).not.toEqual([]);
    expect(statuses.every((status) => status === 'met') ? 'met' : 'not_met').toBe(expected);
  });
});
