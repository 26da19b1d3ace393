/** Which words of a resume and of a job are embedded. */

import type { Span } from '../../../../common/document.ts';
import { Place, Stance } from '../../index/packed.ts';
import { type Passage, readPassages } from '../../index/passages.ts';
import { fold } from '../../language/fold.ts';
import type { Tokeniser } from '../../language/tokeniser.ts';
import { requirementOf } from '../../requirement/parse.ts';
import { type Requirement, written } from '../../requirement/requirement.ts';
import { forceOf } from '../../requirement/wording.ts';
import type { Profile, SectionKind } from '../../resume/profile.ts';
import { scoredText } from '../../resume/scored-text.ts';
import type { Brief } from '../../score/assessment.ts';

/** Stored vectors are filed under this number: raise it with any change to a resume's texts. */
export const TEXTS_VERSION = 4;

/** Sentences cost three times as much as the rest, and related wording would seldom lift a lower score to "maybe". */
const SENTENCES_FROM_SCORE = 25;
/** Its sentences cost less than a usual resume's digest, and so few words can easily miss the ad's own. */
const SHORT_RESUME_WORDS = 150;

/** In words. The model blurs a long text, so several short passages say more than one long one. */
const LONGEST = { title: 12, headline: 20, passage: 80, sentence: 50, whole: 190 };
const ROLES_IN_DIGEST = 3;
const TITLES_IN_DIGEST = 5;
/** Four pages or so. It bounds what one resume can cost. */
const MOST_SENTENCES = 150;
/** Anything shorter is a heading or a label. */
const SHORTEST_SENTENCE = 2;
/** "Research experience:" only says what follows. */
const LABEL = /^(?:\S+ ){0,3}\S*:-?$/;
const PLACES_OF_WORK: Place[] = [Place.title, Place.role, Place.summary, Place.other];
const UNCLAIMED: Stance[] = [Stance.wished, Stance.pending, Stance.lapsed, Stance.denied];

/** "c++", "icu," or "2019.". Bullets, dashes and quotation marks vary with how a file was saved, so they are left out. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}+#]{0,40}[.,]?/gu;

/** The mask spares "SHE" and "HIS", which may be abbreviations. The model knows no capitals, and would hear a gender. */
const PRONOUN = /^(?:he|she|him|his|hers?)[.,]?$/;

export interface ResumeTexts {
  /** Passages whose blend stands for the person's work. */
  digest: string[];
  /** One for each role. */
  titles: string[];
  /** By their place among the profile's sentences. */
  sentences: Map<number, string>;
}

export interface BriefTexts {
  title: string;
  /** Blended with the title, it stands for the job's work. */
  work: string;
  criteria: string[];
}

/** It goes by the resume's own score and never by its rank, so other applicants have no say in it. */
export function earnsSentences({ quickScore, words }: { quickScore: number; words: number }): boolean {
  return quickScore >= SENTENCES_FROM_SCORE || words <= SHORT_RESUME_WORDS;
}

/** Counted in words, so that the length of a blanked name moves no cut. */
function firstWords(text: string, most: number): string {
  const words = (fold(text).match(WORD) ?? []).filter((word) => !PRONOUN.test(word));
  return words.slice(0, most).join(' ');
}

/** Schools, employers and dates are left out where they can be told apart: they say who somebody is, not what they do. */
function digestOf(text: string, { sections, roles, location }: Profile, titles: string[]): string[] {
  const under = (wanted: SectionKind): string =>
    sections.flatMap(({ kind, start, end }) => (kind === wanted ? [text.slice(start, end)] : [])).join(' ');
  const headline = firstWords(under('header').replace(location ?? '', ''), LONGEST.headline);
  const posts = roles
    .slice(0, ROLES_IN_DIGEST)
    .map(({ body }, index) => firstWords(`${titles[index]}. ${text.slice(body.start, body.end)}`, LONGEST.passage));
  return [
    firstWords(`${headline} ${under('summary')} ${under('skills')}`, LONGEST.passage),
    titles.filter(Boolean).slice(0, TITLES_IN_DIGEST).join(', '),
    ...(roles.length > 0 ? posts : [firstWords(text.replace(location ?? '', ''), LONGEST.whole)]),
  ];
}

/** A degree, a course or a licence is near to half the job's criteria and shows none; so is what is denied or hoped for. */
function tellsOfWork({ place, credential, stances }: Passage): boolean {
  return PLACES_OF_WORK.includes(place) && !credential && stances.every((stance) => !UNCLAIMED.includes(stance));
}

/** Of a role's heading only the title counts, and nowhere the person's town. */
function sentencesOf(text: string, { sentences, location }: Profile, passages: Passage[]): Map<number, string> {
  const told = passages.filter(({ place }) => place !== Place.employer);
  const unfit = new Set(told.flatMap((passage) => (tellsOfWork(passage) ? [] : passage.sentence)));
  const headings = new Set(passages.flatMap(({ place, sentence }) => (place === Place.employer ? sentence : [])));
  const places = new Map<string, number>();
  for (const place of new Set(told.map(({ sentence }) => sentence))) {
    const span = headings.has(place) ? told.find(({ sentence }) => sentence === place) : sentences[place];
    if (!span || unfit.has(place) || places.size === MOST_SENTENCES) continue;
    const sentence = text.slice(span.start, span.end);
    if (LABEL.test(sentence)) continue;
    const words = firstWords(sentence.replace(location ?? '', ''), LONGEST.sentence);
    if (words.split(' ').length >= SHORTEST_SENTENCE && !places.has(words)) places.set(words, place);
  }
  return new Map([...places].map(([words, place]) => [place, words]));
}

/** The same whatever the person's name, and whatever the letter case. */
export function resumeTexts(resume: string, profile: Profile, tokeniser: Tokeniser): ResumeTexts {
  const text = scoredText(resume, profile);
  const titleAt = ({ start, end }: Span): string => firstWords(text.slice(start, end), LONGEST.title);
  const titles = profile.roles.map(({ titleSpan }) => titleAt(titleSpan));
  const sentences = sentencesOf(text, profile, readPassages(resume, profile, tokeniser));
  return { digest: digestOf(text, profile, titles), titles, sentences };
}

export function briefTexts({ title, ad, criteria }: Brief): BriefTexts {
  return {
    title: firstWords(title, LONGEST.title),
    work: firstWords(`${title}. ${ad.work}`, LONGEST.whole),
    criteria: criteria.map((criterion) => firstWords(topicOf(requirementOf(criterion)), LONGEST.sentence)),
  };
}

/** Without its lead-in: "experience of" is near to every sentence that has the word. Empty where meaning has no say. */
function topicOf(requirement: Requirement): string {
  const [asked] = requirement.kind === 'anyOf' ? requirement.parts : [requirement];
  if (!asked || !('subject' in asked) || asked.kind === 'credential') return '';
  const { text, tokens } = asked.subject;
  const said = tokens.filter((token) => forceOf(token) !== 'none');
  return written({ text, tokens: said });
}
