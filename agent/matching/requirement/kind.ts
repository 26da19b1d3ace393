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

/** The ad reader asks about each wording many times over. This holds those of a few ads. */
const REMEMBERED = 2000;
const known = new Map<string, Kind>();

/** What a criterion of this wording is filed under: the first thing that it asks for, other than a skill. */
export function kindOf(text: string): Kind {
  const remembered = known.get(text);
  if (remembered) return remembered;
  const kinds = simplePartsOf(parseRequirement(text)).map(({ kind }) => KINDS[kind]);
  const kind = kinds.find((each) => each !== 'skill') ?? 'skill';
  if (known.size >= REMEMBERED) known.clear();
  known.set(text, kind);
  return kind;
}
