/** Makes the judge of a requirement: what a resume's own words and dates say of it. */

import type { Requirement } from '../requirement/requirement.ts';
import type { JobVocabulary } from './concepts.ts';
import { type Finding, isBetter, type Judge, SILENCE } from './finding.ts';
import { judgeAuthorisation, judgeLanguage, judgeLocation, judgeNotice, judgeRegion } from './judge-circumstances.ts';
import { degreeJudge } from './judge-degree.ts';
import { exclusionJudge } from './judge-exclusion.ts';
import { wordsJudge } from './judge-words.ts';
import { yearsJudge } from './judge-years.ts';
import { knownOf } from './statements.ts';

export function judgeFor(requirement: Requirement, jobVocabulary: JobVocabulary): Judge {
  switch (requirement.kind) {
    case 'anyOf':
    case 'allOf': {
      const judges = requirement.parts.map((part) => judgeFor(part, jobVocabulary));
      const combine = requirement.kind === 'anyOf' ? bestOf : allOf;
      return {
        subjects: judges.flatMap(({ subjects }) => subjects),
        standard:
          requirement.kind === 'anyOf' && judges.every(({ standard }) => standard) ? judges[0]?.standard : undefined,
        find: (resume) => combine(judges.map((judge) => judge.find(resume))),
      };
    }
    case 'skill':
    case 'duty':
    case 'credential':
    case 'post':
    case 'sector':
      return wordsJudge(requirement, jobVocabulary);
    case 'years':
      return yearsJudge(requirement, jobVocabulary);
    case 'degree':
      return degreeJudge(requirement, jobVocabulary);
    case 'not':
      return exclusionJudge(requirement, jobVocabulary);
    case 'location':
      return {
        subjects: [],
        find: ({ packed, corrections }) => judgeLocation(requirement, knownOf(packed, corrections)),
      };
    case 'region':
      return { subjects: [], find: (resume) => judgeRegion(requirement, resume) };
    case 'language':
      return { subjects: [], find: ({ packed }) => judgeLanguage(requirement, packed) };
    case 'authorisation':
      return {
        subjects: [],
        find: ({ packed, corrections }) => judgeAuthorisation(requirement, knownOf(packed, corrections)),
      };
    case 'notice':
      return {
        subjects: [],
        find: ({ packed, corrections }) => judgeNotice(requirement, knownOf(packed, corrections)),
      };
  }
}

function bestOf(findings: Finding[]): Finding {
  const best = findings.reduce((kept, finding) => (isBetter(finding, kept) ? finding : kept));
  // One way being shut says nothing of another.
  return best.status === 'contradicted' && findings.some(({ status }) => status === 'not_stated') ? SILENCE : best;
}

function allOf(findings: Finding[]): Finding {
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
