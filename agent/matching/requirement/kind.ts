import type { CriterionKind } from '../../../common/screening.ts';
import { parseRequirement } from './parse.ts';
import { type SimpleRequirement, simplePartsOf } from './requirement.ts';

type Kind = Exclude<CriterionKind, 'duty'>;

const KINDS: Record<SimpleRequirement['kind'], Kind> = {
  skill: 'skill',
  duty: 'skill',
  post: 'skill',
  sector: 'skill',
  region: 'skill',
  credential: 'credential',
  years: 'years',
  degree: 'degree',
  language: 'language',
  authorisation: 'authorisation',
  location: 'location',
  notice: 'notice',
  not: 'exclusion',
};

/** What a criterion of this wording is filed under: the first thing that it asks for, other than a skill. */
export function kindOf(text: string): Kind {
  const kinds = simplePartsOf(parseRequirement(text)).map(({ kind }) => KINDS[kind]);
  return kinds.find((kind) => kind !== 'skill') ?? 'skill';
}
