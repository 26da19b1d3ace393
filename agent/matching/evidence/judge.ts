import { type Finding, isBetter, type JudgedResume, SILENCE } from './finding.ts';
import { judgeAuthorisation, judgeLanguage, judgeLocation } from './judge-circumstances.ts';
import { judgeDegree } from './judge-degree.ts';
import { judgeSubject } from './judge-words.ts';
import { judgeYears } from './judge-years.ts';
import type { Demand, Need } from './need.ts';

/** What a resume's own words and dates say of one criterion. */
export function judge(demand: Demand, reading: JudgedResume): Finding {
  let best = SILENCE;
  let isOpen = false;
  for (const needs of demand) {
    const finding = judgeAll(needs, reading);
    isOpen ||= finding.status === 'not_stated';
    if (isBetter(finding, best)) best = finding;
  }
  // One way being shut says nothing of another.
  return isOpen && best.status === 'contradicted' ? SILENCE : best;
}

function judgeAll(needs: Need[], reading: JudgedResume): Finding {
  const [only] = needs;
  if (only && needs.length === 1) return judgeNeed(only, reading);
  const findings = needs.map((need) => judgeNeed(need, reading));
  const short = findings.filter(({ status }) => status !== 'met');
  if (findings.every(({ status }) => status === 'not_stated')) return SILENCE;
  const isContradicted = short.some(({ status }) => status === 'contradicted');
  return {
    status: isContradicted ? 'contradicted' : short.length === 0 ? 'met' : 'partial',
    credit: isContradicted ? 0 : findings.reduce((sum, { credit }) => sum + credit, 0) / findings.length,
    excused: short.every(({ excused }) => excused),
    grounds: { kind: 'all', findings },
  };
}

function judgeNeed(need: Need, reading: JudgedResume): Finding {
  switch (need.kind) {
    case 'skill':
      return judgeSubject(need.subject, reading);
    case 'years':
      return judgeYears(need, reading);
    case 'degree':
      return judgeDegree(need, reading);
    case 'language':
      return judgeLanguage(need, reading);
    case 'authorisation':
      return judgeAuthorisation(need, reading.packed);
    case 'location':
      return judgeLocation(need, reading);
  }
}
