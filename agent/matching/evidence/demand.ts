/** Works out what a criterion's wording demands. */
import { type Criterion, Degree } from '../../../common/screening.ts';
import relatedSubjects from '../../../data/evidence/related-subjects.txt?raw';
import { shortKey } from '../packing/packed.ts';
import { linesOf } from '../text/lines.ts';
import type { Token } from '../text/tokeniser.ts';
import { type Lexicon, subjectOfDegree } from './concepts.ts';
import { type Duration, durationsIn } from './durations.ts';
import { type Phrase, readSubject, type Subject } from './subject.ts';
import { AD_CUES } from './wording.ts';

export interface SkillNeed {
  kind: 'skill';
  subject: Subject;
}

export interface YearsNeed {
  kind: 'years';
  years: number;
  /** Any one of them will do. With none, every role counts, or every role like this job when `inThisLine`. */
  subjects: Subject[];
  inThisLine: boolean;
}

export interface DegreeNeed {
  kind: 'degree';
  degree: Degree;
  subject: Subject;
  /** What else will do, where the ad says "or a related field". */
  relatedSubject: Subject;
  orExperience: boolean;
}

export interface LanguageNeed {
  kind: 'language';
  language: string;
  level: 'basic' | 'working' | 'fluent';
}

export interface CircumstanceNeed {
  kind: 'authorisation' | 'location';
  subject: Subject;
  /** It rules out sponsorship, or working from home. */
  isStrict: boolean;
}

export type Need = SkillNeed | YearsNeed | DegreeNeed | LanguageNeed | CircumstanceNeed;

/** Any one of its ways meets it, and a way is met by all of its needs. */
export type Demand = Need[][];

const RELATED_SUBJECTS = linesOf(relatedSubjects).map((line) => line.split(', '));
const DEGREES = ['high_school', 'associate', 'bachelor', 'master', 'doctorate'] as const;
/** Outside a criterion about degrees, "BA" and "high school" may be anything. */
const SURELY_A_DEGREE = /\b(?:(?<!high )degree|diploma|bachelor|ged|ph\.?d|mba|bsn|doctorate)\b/i;
/** "or equivalent experience", "or an equivalent combination of education and experience" */
const OR_EXPERIENCE = /\b(?:or|lieu)\b.{0,50}\bexperience\b|\bor equivalent\W*$/i;

export function readDemand(criterion: Pick<Criterion, 'text' | 'kind' | 'alternatives'>, lexicon: Lexicon): Demand {
  const ways = waysOf(criterion.text, criterion.kind, lexicon);
  if (criterion.kind === 'credential') {
    const skills = ways.flat().flatMap((need) => (need.kind === 'skill' ? need.subject : []));
    for (const phrase of skills.flatMap(({ phrases }) => phrases)) phrase.credential ||= phrase.credentials !== 0;
  }
  const years = ways.flat().find((need) => need.kind === 'years');
  for (const need of criterion.alternatives.flatMap((text) => waysOf(text, 'skill', lexicon))) {
    const [only] = need;
    // Beside "5 years of bookkeeping", "accounts clerk" is another thing to have done for five years.
    if (years && years.subjects.length > 0 && only?.kind === 'skill') years.subjects.push(only.subject);
    else ways.push(need);
  }
  return ways;
}

function waysOf(text: string, kind: Criterion['kind'], lexicon: Lexicon): Demand {
  const tokens = lexicon.vocabulary.tokeniser.tokenise(text);
  if (kind === 'authorisation' || kind === 'location') {
    const isStrict =
      kind === 'location' ? !/\bremote\b/i.test(text) || /\b(?:no|not)\b/i.test(text) : refusesSponsorship(text);
    return [[{ kind, subject: readSubject(text, tokens, lexicon), isStrict }]];
  }
  const languages = languagesOf(tokens, kind);
  if (languages) return languages;
  if (kind === 'duty') return [[{ kind: 'skill', subject: readSubject(text, tokens, lexicon) }]];

  const aboutDegrees = kind === 'degree' || SURELY_A_DEGREE.test(text);
  const ways: Demand = [];
  for (const clause of clausesOf(tokens, aboutDegrees)) {
    if (ways.length === 0 || clause.isAlternative) ways.push([]);
    ways.at(-1)?.push(needOf(text, clause.tokens, aboutDegrees, lexicon));
  }
  return ways;
}

function needOf(text: string, tokens: Token[], aboutDegrees: boolean, lexicon: Lexicon): Need {
  const degree = aboutDegrees ? lowestDegree(tokens) : null;
  if (degree) return degreeNeed(text, tokens, degree, lexicon);
  const [duration] = tenuresIn(tokens);
  if (!duration) return { kind: 'skill', subject: readSubject(text, tokens, lexicon) };
  const subject = readSubject(text, tokens.toSpliced(duration.from, duration.to - duration.from), lexicon);
  return {
    kind: 'years',
    years: duration.years,
    subjects: subject.length > 0 ? [subject] : [],
    inThisLine: AD_CUES.occursIn('related', tokens),
  };
}

/** Not "within 6 months of hire", "a 4-year degree" or "18 years of age". */
function tenuresIn(tokens: Token[]): Duration[] {
  return durationsIn(tokens).filter(({ from, to }) => {
    const before = tokens.slice(Math.max(0, from - 2), from).map(({ word }) => word);
    const after = tokens.slice(to, to + 2).map(({ word }) => word);
    return (
      !before.some((word) => ['within', 'last', 'past', 'every', 'first'].includes(word)) &&
      !after.some((word) => ['degree', 'college', 'university', 'age', 'old', 'contract'].includes(word))
    );
  });
}

interface Clause {
  tokens: Token[];
  isAlternative: boolean;
}

/** Parts "a degree in finance and 3 years in audit" where each new demand starts. */
function clausesOf(tokens: Token[], aboutDegrees: boolean): Clause[] {
  const tenures = new Set(tenuresIn(tokens).map(({ from }) => from));
  const clauses: Clause[] = [];
  let start = 0;
  let last: { at: number; isDegree: boolean } | null = null;
  let isAlternative = false;
  for (let at = 0; at < tokens.length; at++) {
    const isDegree = aboutDegrees && degreeAt(tokens, at) !== undefined;
    if (!isDegree && !tenures.has(at)) continue;
    if (last && !(isDegree && last.isDegree)) {
      const cut = linkBefore(tokens, last.at, at);
      clauses.push({ tokens: tokens.slice(start, cut), isAlternative });
      isAlternative = tokens[cut]?.word === 'or' || tokens.slice(cut).some(({ word }) => word === 'lieu');
      start = cut;
    }
    last = { at, isDegree };
  }
  return [...clauses, { tokens: tokens.slice(start), isAlternative }];
}

function linkBefore(tokens: Token[], after: number, at: number): number {
  const isLink = ({ word, before }: Token): boolean =>
    ['and', 'or', 'with', 'plus', 'including'].includes(word) ||
    before === 'comma' ||
    before === 'stop' ||
    before === 'bracket';
  const link = tokens.slice(0, at + 1).findLastIndex(isLink);
  return link > after ? link : at;
}

function degreeAt(tokens: Token[], at: number): Degree | undefined {
  return DEGREES.find((degree) => AD_CUES.lengthAt(degree, tokens, at) > 0);
}

/** "Bachelor's or master's" asks for a bachelor's, and so does a bare "degree". */
function lowestDegree(tokens: Token[]): Degree | null {
  const named = new Set(tokens.map((_, at) => degreeAt(tokens, at)));
  const says = (wanted: string): boolean => tokens.some(({ word }) => word === wanted);
  if (says('associate') && says('degree')) named.add('associate');
  return Degree.options.find((degree) => named.has(degree)) ?? (says('degree') ? 'bachelor' : null);
}

function degreeNeed(text: string, tokens: Token[], degree: Degree, lexicon: Lexicon): DegreeNeed {
  const wording = text.slice(tokens[0]?.start, tokens.at(-1)?.end);
  const need = {
    kind: 'degree',
    degree,
    orExperience: degree !== 'high_school' && OR_EXPERIENCE.test(wording),
  } as const;
  if (degree === 'high_school') return { ...need, subject: [], relatedSubject: [] };

  const written = readSubject(text, subjectWords(tokens), lexicon).flatMap(({ phrases }) => phrases);
  const told = tokens.flatMap(({ word }) => subjectOfDegree(word) ?? []).join(' or ');
  // Whatever links them, nobody is asked for a degree in each subject of a list.
  const phrases =
    written.length > 0
      ? written
      : readSubject(told, lexicon.vocabulary.tokeniser.tokenise(told), lexicon).flatMap((choice) => choice.phrases);
  const relatedSubject = AD_CUES.occursIn('related', tokens) ? subjectsNear(phrases, lexicon) : [];
  return { ...need, subject: phrases.length > 0 ? [{ phrases, weight: 1 }] : [], relatedSubject };
}

/** The subjects that share a line of data/evidence/related-subjects.txt with one of these. */
function subjectsNear(phrases: Phrase[], lexicon: Lexicon): Subject {
  const { tokeniser } = lexicon.vocabulary;
  const asked = new Set(
    phrases.flatMap(({ concepts }) =>
      concepts.flatMap(({ wordings }) =>
        wordings.filter(({ via }) => via !== 'implied').map(({ keys }) => keys.join()),
      ),
    ),
  );
  const text = RELATED_SUBJECTS.filter((subjects) =>
    subjects.some((subject) => asked.has(tokeniser.keysOf(subject).map(shortKey).join())),
  )
    .flat()
    .join(' or ');
  return readSubject(text, tokeniser.tokenise(text), lexicon);
}

/** "No sponsorship", "we are unable to sponsor", "must be authorised to work without sponsorship". */
export function refusesSponsorship(sentence: string): boolean {
  return /sponsor/i.test(sentence)
    ? /\b(?:no|not|without|unable|cannot|unavailable)\b|n['’]t\b/i.test(sentence)
    : /\bcitizens?\b|green card/i.test(sentence);
}

/** The words that are left when the degree's own name, and any talk of experience instead, are taken out. */
function subjectWords(tokens: Token[]): Token[] {
  const experience = tokens.findIndex(({ word }) => word === 'experience' || word === 'combination');
  const end = experience < 0 ? tokens.length : linkBefore(tokens, 0, experience);
  const words: Token[] = [];
  for (let at = 0; at < end; ) {
    const length = Math.max(...[...DEGREES, 'academic' as const].map((list) => AD_CUES.lengthAt(list, tokens, at)));
    if (length === 0) words.push(...tokens.slice(at, at + 1));
    at += Math.max(length, 1);
  }
  return words;
}

function languagesOf(tokens: Token[], kind: Criterion['kind']): Demand | null {
  const named = new Set(tokens.filter((token) => AD_CUES.has('language', token)).map(({ word }) => word));
  if (named.size === 0 || (kind !== 'language' && tokens.length > 1 && !AD_CUES.occursIn('speaking', tokens)))
    return null;
  // In "bilingual, Spanish and English", the resume shows the English.
  if (named.size > 1) named.delete('english');
  const level = AD_CUES.occursIn('fluent', tokens) ? 'fluent' : AD_CUES.occursIn('basic', tokens) ? 'basic' : 'working';
  const needs = [...named].map((language): Need => ({ kind: 'language', language, level }));
  return AD_CUES.occursIn('choice', tokens) ? needs.map((need) => [need]) : [needs];
}

/** Every subject that a demand speaks of. */
export function subjectsOf(demand: Demand): Subject[] {
  return demand.flat().flatMap((need) => {
    if (need.kind === 'language') return [];
    if (need.kind === 'degree') return [need.subject, need.relatedSubject];
    return need.kind === 'years' ? need.subjects : [need.subject];
  });
}
