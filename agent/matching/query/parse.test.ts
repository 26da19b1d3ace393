import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { DEEPEST_QUERY, LONGEST_QUERY, parseQuery } from './parse.ts';
import { QueryError, spellOut } from './query.ts';

const READINGS = [
  ['', ''],
  ['  java  ', 'java'],
  ['java sql', 'java AND sql'],
  ['java and sql or python not junior', '(java AND sql) OR (python AND NOT junior)'],
  ['java And Not junior', 'java AND NOT junior'],
  ['java & sql | python', '(java AND sql) OR python'],
  ['java&&sql||python', '(java AND sql) OR python'],
  ['java and/or python', 'java OR python'],
  ['+java -junior –intern !trainee', 'java AND NOT junior AND NOT intern AND NOT trainee'],
  ['java - spring', 'java AND spring'],
  ['front-end -"team lead" -(php OR perl)', 'front-end AND NOT "team lead" AND NOT (php OR perl)'],
  ['icu, ccu; telemetry,', 'icu OR ccu OR telemetry'],
  ['icu, ccu, or telemetry', 'icu OR ccu OR telemetry'],
  ['nurse, not travel', 'nurse AND NOT travel'],
  ['(RN OR LPN)AND(icu)', '(RN OR LPN) AND icu'],
  ['[RN OR LPN]\nAND\u00a0icu', '(RN OR LPN) AND icu'],
  ['“registered   nurse” „OR“ «not»', '"registered nurse" AND "OR" AND "not"'],
  ["'driver's licence' OR ‘class A’", `"driver's licence" OR "class A"`],
  ['C++ OR C# OR .NET OR CI/CD OR Node.js', 'C++ OR C# OR .NET OR CI/CD OR Node.js'],
  ['R&D FP&A 401(k) 200,000', 'R&D AND FP&A AND 401(k) AND 200,000'],
  ['"designer" designer', '"designer" AND designer'],
  ['android notary oracle', 'android AND notary AND oracle'],
  ['manag* "project co*"', 'manag* AND "project co*"'],
  ['Title: nurse icu', 'title:nurse AND icu'],
  ['title:(nurse OR "care aide") -title:student', '(title:nurse OR title:"care aide") AND NOT title:student'],
  ['years:>=5', 'years:>=5'],
  ['Years > 2.5, years: ≤ 1', 'years:>2.5 OR years:<=1'],
  ['years:5+ years:4', 'years:>=5 AND years:>=4'],
  ['(years:3-5)', 'years:>=3 AND years:<=5'],
  ['"early years" years', '"early years" AND years'],
];

function faultIn(query) {
  try {
    parseQuery(query);
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
  return null;
}

describe('a query', () => {
  it.each(READINGS)('%j is understood as %j', (typed, reading) => {
    expect(spellOut(parseQuery(typed))).toBe(reading);
  });

  it.each([
    ['java AND (sql OR aws', '(', 'The bracket at character 10 is never closed'],
    ['java) sql', ')', 'The bracket at character 5 closes nothing'],
    [') java', ')', 'The bracket at character 1 closes nothing'],
    ['java ()', '(', 'The bracket at character 6 needs a word after it'],
    ['java and', 'and', 'The and at character 6 needs a word after it'],
    ['OR nurse', 'OR', 'put it in quotation marks'],
    ['java AND OR sql', 'OR', 'The OR at character 10 needs a word before it'],
    ['rn “icu nurse', '“', 'The quotation mark at character 4 is never closed'],
    ['rn ""', '""', 'hold no word'],
    ['rn title:', 'title:', 'needs a word after it'],
    ['rn years:many', 'years:many', 'like years:>=5'],
    ['skills:java', 'skills:', 'is not a field'],
    ['java NEAR/3 developer', 'NEAR/3', 'is not supported'],
    ['sql *script', '*script', 'at the end of a word'],
    ['a*', 'a*', 'after 2 letters or more'],
    ['wom*n', 'wom*n', 'at the end of a word'],
  ])('%j is refused, pointing at %j', (typed, culprit, message) => {
    const fault = faultIn(typed);
    expect(fault.message).toContain(message);
    expect(typed.slice(fault.start, fault.end)).toBe(culprit);
  });

  it('may be as long and as deep as the stated limits, and no more', () => {
    const nested = (depth) => `${'('.repeat(depth)}rn${')'.repeat(depth)}`;
    expect(parseQuery('rn, '.repeat(LONGEST_QUERY / 4)).parts).toHaveLength(LONGEST_QUERY / 4);
    expect(faultIn('x'.repeat(LONGEST_QUERY + 1)).message).toContain('at most 5000 characters');
    expect(spellOut(parseQuery(nested(DEEPEST_QUERY)))).toBe('rn');
    expect(faultIn(nested(DEEPEST_QUERY + 1)).message).toContain('more than 30 levels deep');
    expect(faultIn(`${'NOT '.repeat(1000)}rn`).message).toContain('more than 30 levels deep');
  });

  it('however it is mistyped, is refused with a place, or understood as what its reading says', () => {
    const slips = [...'()[]"“”\'*-+&|,:;. \n5İ😀\u0301\0', ' OR ', ' not ', 'title:', 'years:', '>='];
    const queries = READINGS.map(([typed]) => typed);
    fc.assert(
      fc.property(mutationsOf(queries, slips, { edits: 4, cut: 3 }), (typed) => {
        const fault = faultIn(typed);
        if (fault) expect(typed.slice(fault.start, fault.end)).not.toBe('');
        else expect(parseQuery(spellOut(parseQuery(typed)))).toEqual(parseQuery(typed));
      }),
      { seed: 6, numRuns: 3000 },
    );
  });
});
