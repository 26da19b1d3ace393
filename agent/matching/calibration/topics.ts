/**
 * What a new criterion may be about. It comes from the vocabulary, a list of sectors or the ad, and never from a resume's
 * own words, so no school, town, employer or date can become one.
 */
import calibration from '../../../data/job/calibration.txt?raw';
import type { Unused } from '../job/ad.ts';
import { protectedWording } from '../job/protected-wording.ts';
import { capitalised } from '../job/words.ts';
import { listPattern, wordList } from '../language/word-list.ts';
import { findPlaces } from '../places/find-places.ts';
import { characteristicOf } from '../requirement/exclusion.ts';
import { parseRequirement } from '../requirement/parse.ts';
import { type SimpleRequirement, simplePartsOf } from '../requirement/requirement.ts';
import type { Brief } from '../score/assessment.ts';
import { CALIBRATION } from '../score/weights.ts';
import type { Term } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

const SECTORS = wordList(calibration, 'sectors');
const STAND_INS = listPattern(calibration, 'stand-ins');
/** Years tell of age, a degree of a school, and a language, a region or a home of where somebody is from. */
const ABOUT_WORK: SimpleRequirement['kind'][] = ['skill', 'duty', 'post', 'sector', 'credential'];
/** An `unused` condition or trait is nothing that a resume shows. */
const SHOWABLE: Unused['reason'][] = ['limit', 'unclear', 'keyword', 'duty'];

export interface Topic {
  text: string;
  /** The ad or a comment names it. */
  isNamed: boolean;
}

/** Whether counting it for more would favour people for their work alone. */
export function isAboutWork(text: string): boolean {
  return (
    simplePartsOf(parseRequirement(text)).every(({ kind }) => ABOUT_WORK.includes(kind)) &&
    !protectedWording(text) &&
    !characteristicOf(text) &&
    !STAND_INS.test(text) &&
    findPlaces(text).length === 0
  );
}

interface Sources {
  brief: Brief;
  unused: Unused[];
  /** The texts of those who were wanted. */
  resumes: string[];
  comments: string[];
}

/** What several of the resumes name, and no criterion asks for yet. What the ad or a comment names comes first. */
export function topicsIn({ brief, unused, resumes, comments }: Sources, vocabulary: Vocabulary): Topic[] {
  const termsIn = (text: string): Set<Term> =>
    new Set(vocabulary.find(vocabulary.tokeniser.tokenise(text)).map(({ term }) => term));
  const criteria = brief.criteria.map(({ text }) => text).join('.\n');
  const said = [brief.ad.work, ...comments].join('.\n');
  const [asked, named] = [termsIn(`${brief.title}.\n${criteria}`), termsIn(said)];
  const held = resumes.map(termsIn);
  const isNew = (term: Term): boolean =>
    term.kind !== 'title' && ![term, ...vocabulary.provedBy(term)].some((proof) => asked.has(proof));
  const terms = [...new Set(held.flatMap((own) => [...own]))].filter(
    (term) => held.filter((own) => own.has(term)).length >= CALIBRATION.fewest && isNew(term),
  );
  const has = (text: string, words: string): boolean => text.toLowerCase().includes(words.toLowerCase());
  return [
    ...unused.flatMap(({ text, reason }) => (SHOWABLE.includes(reason) ? { text, isNamed: true } : [])),
    ...[...SECTORS].flatMap((sector) =>
      has(criteria, sector) ? [] : { text: `Experience in the ${sector} sector`, isNamed: has(said, sector) },
    ),
    // What every occupation has, such as Word, sets people apart only by chance.
    ...terms.flatMap((term) =>
      term.occupation === 'general' && !named.has(term)
        ? []
        : { text: capitalised(term.name), isNamed: named.has(term) },
    ),
  ]
    .filter(({ text }) => !has(criteria, text) && isAboutWork(text))
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
}
