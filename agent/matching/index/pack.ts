/** Reduces a resume to the integers that scoring and searching read. packed.ts describes them. */

import type { Span } from '../../../common/document.ts';
import { Degree } from '../../../common/screening.ts';
import { type Acronym, acronymsIn } from '../evidence/acronyms.ts';
import { monthNumber } from '../language/months.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Profile } from '../resume/profile.ts';
import { areDatesInDoubt } from '../resume/tenure.ts';
import type { PackedResume } from '../score/assessment.ts';
import { vectorLength } from '../score/similarity.ts';
import { Level, levelOf } from '../vocabulary/levels.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { circumstancesIn, factRows } from './circumstances.ts';
import { subjectsStudied } from './degrees.ts';
import { languageRow } from './languages.ts';
import { type Contents, Doubt, MOST_ROLES, nameKey, packPassage, packToken, Stance, writePacked } from './packed.ts';
import { type Passage, readPassages } from './passages.ts';
import { expiriesIn, fresherIn, issuersIn, yearsClaimedIn } from './statements.ts';
import { withTitles } from './titles.ts';

/** Raise it whenever the same text would pack differently, so that stored resumes are packed again. */
export const PACK_VERSION = 14;

/** Under this confidence, a title rules nobody out. */
const SURE_OF_TITLES = 0.5;

/**
 * `documentDate` is when the file was last saved, as `YYYY-MM-DD`. `vocabulary` is the shipped one, without the user's
 * synonyms: it only settles what the resume's own words mean ("I excel at", "sales tax").
 */
export function packResume(
  text: string,
  profile: Profile,
  documentDate: string | null,
  vocabulary: Vocabulary,
): PackedResume {
  const passages = readPassages(text, profile, vocabulary.tokeniser);
  const { tokens, forms, ends, expiries } = packWords(passages, vocabulary);
  return writePacked({
    documentMonth: monthNumber(documentDate),
    norm: vectorLength(passages),
    doubts: doubtsIn(profile),
    tables: {
      ...profileTables(text, profile, passages, vocabulary),
      ...statedTables(text, profile, passages),
      expiries,
    },
    passages: passages.map((passage, index) => packPassage(ends[index] ?? 0, passage)),
    tokens,
    forms,
  });
}

function doubtsIn(profile: Profile): number {
  const language = profile.language === null ? Doubt.language : 0;
  const roles = profile.confidence.roles < SURE_OF_TITLES ? Doubt.roles : 0;
  return language | roles | (areDatesInDoubt(profile) ? Doubt.dates : 0);
}

interface PackedWords {
  tokens: number[];
  forms: number[];
  /** For each passage, where its tokens end. */
  ends: number[];
  expiries: Contents['tables']['expiries'];
}

function packWords(passages: Passage[], vocabulary: Vocabulary): PackedWords {
  const words: Token[] = [];
  for (const { tokens } of passages) words.push(...tokens);
  const { mentions, falseFriends } = vocabulary.sift(words);
  const everyday = new Set(falseFriends.flatMap(({ from, to }) => words.slice(from, to)));
  const continuing = new Set(mentions.flatMap(({ from, to }) => words.slice(from + 1, to)));
  const titles = new Map(
    mentions.flatMap(({ term, from, to }) => (term.family !== null ? [[words[from], to - from] as const] : [])),
  );
  const acronyms = acronymsIn(words).filter(({ short }) => !vocabulary.termFor(short.word) || everyday.has(short));

  const packed: PackedWords = { tokens: [], forms: [], ends: [], expiries: [] };
  function add({ key, form }: Token, stance: Stance, afterBreak: boolean, continuesTerm: boolean): void {
    packed.tokens.push(packToken(key, stance, afterBreak, continuesTerm));
    packed.forms.push(form);
  }

  for (const passage of passages) {
    const start = packed.tokens.length;
    const stances = withTitles(passage, titles);
    passage.tokens.forEach((token, at) => {
      const stance = everyday.has(token) ? Stance.everyday : (stances[at] ?? Stance.held);
      add(token, stance, at === 0 || breaksPhrase(token), at > 0 && continuing.has(token));
    });
    for (const other of acronyms.flatMap((acronym) => otherWording(acronym, passage))) {
      for (const [at, token] of other.tokens.entries()) add(token, other.stance, at === 0, false);
    }
    packed.ends.push(packed.tokens.length);
    for (const { month, from, to } of expiriesIn(passage)) {
      packed.expiries.push({ month, from: start + from, to: start + to });
    }
  }
  return packed;
}

function breaksPhrase({ before }: Token): boolean {
  return before === 'comma' || before === 'stop';
}

/** Where a passage has one half of a pair that the resume explains, the other is packed after it. */
function otherWording({ short, long }: Acronym, { tokens, stances }: Passage): { tokens: Token[]; stance: Stance }[] {
  const shortAt = tokens.findIndex(({ key }) => key === short.key);
  const longAt = tokens.findIndex((_, at) => long.every(({ key }, step) => tokens[at + step]?.key === key));
  if (shortAt >= 0 === longAt >= 0) return [];
  const stance = stances[Math.max(shortAt, longAt)] ?? Stance.held;
  return [{ tokens: shortAt >= 0 ? long : [short], stance }];
}

function profileTables(
  text: string,
  profile: Profile,
  passages: Passage[],
  { tokeniser }: Vocabulary,
): Pick<Contents['tables'], 'roles' | 'education' | 'subjects' | 'languages'> {
  const firstPassage = ({ start }: Span): number => passages.findLastIndex(({ end }) => end <= start) + 1;
  const endPassage = ({ end }: Span): number => passages.findLastIndex(({ start }) => start < end) + 1;
  return {
    roles: profile.roles.slice(0, MOST_ROLES).map((role) => ({
      start: monthNumber(role.start),
      end: monthNumber(role.end),
      current: Number(role.current),
      approximate: Number(role.approximate),
      level: levelOf(tokeniser.tokenise(role.title)) ?? Level.middle,
      country: role.country ? nameKey(role.country) : 0,
    })),
    education: profile.education.map(({ degree, completed, span }) => ({
      degree: Degree.options.indexOf(degree),
      completed: Number(completed),
      firstPassage: firstPassage(span),
      endPassage: endPassage(span),
    })),
    subjects: profile.education.flatMap((education, entry) =>
      subjectsStudied(education, text, tokeniser).map((subject) => ({ entry, key: nameKey(subject) })),
    ),
    languages: profile.languages.map((language) => languageRow(language, passages)),
  };
}

function statedTables(
  text: string,
  profile: Profile,
  passages: Passage[],
): Pick<Contents['tables'], 'statements' | 'claims' | 'issuers'> {
  return {
    statements: [
      ...factRows(profile),
      ...passages.flatMap((passage) => [...circumstancesIn(passage, text), ...fresherIn(passage, text)]),
    ],
    issuers: passages.flatMap((stated, passage) => issuersIn(stated, text).map((country) => ({ country, passage }))),
    claims: passages.flatMap((stated, passage) => {
      const years = yearsClaimedIn(stated);
      return years === null ? [] : [{ years, passage }];
    }),
  };
}
