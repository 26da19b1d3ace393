/** Which words of a resume and of a job are embedded. */
import type { Brief } from '../assessment.ts';
import { maskPersonal } from '../resume/mask.ts';
import type { Profile, SectionKind, Span } from '../resume/profile.ts';
import { fold } from '../text/fold.ts';

/** Stored vectors are filed under this number: raise it with any change to a resume's texts. */
export const TEXTS_VERSION = 1;

/** Sentences cost three times as much as the rest, and related wording cannot lift a lower score to "maybe". */
const SENTENCES_FROM_SCORE = 35;
/** Its sentences cost less than a usual resume's digest, and so few words can easily miss the ad's own. */
const SHORT_RESUME_WORDS = 150;

/** In words. The model blurs a long text, so several short passages say more than one long one. */
const LONGEST = { title: 12, headline: 20, passage: 80, sentence: 50, whole: 190 };
const ROLES_IN_DIGEST = 3;
const TITLES_IN_DIGEST = 5;
/** Four pages or so. It bounds what one resume can cost. */
const MOST_SENTENCES = 150;
const NOT_ABOUT_WORK: SectionKind[] = ['interests', 'references'];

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

function sentencesOf(text: string, { sections, sentences }: Profile): Map<number, string> {
  const places = new Map<string, number>();
  let section = 0;
  for (const [place, { start, end }] of sentences.entries()) {
    if (places.size === MOST_SENTENCES) break;
    const before = section;
    while (start >= (sections[section + 1]?.start ?? Number.POSITIVE_INFINITY)) section++;
    const words = firstWords(text.slice(start, end), LONGEST.sentence);
    const length = words.split(' ').length;
    // "Work experience" is near to any criterion that asks for experience, and shows nothing.
    const isHeading = section !== before && length <= 4;
    const isAboutWork = !NOT_ABOUT_WORK.some((kind) => kind === sections[section]?.kind);
    if (length > 1 && !isHeading && isAboutWork && !places.has(words)) places.set(words, place);
  }
  return new Map([...places].map(([words, place]) => [place, words]));
}

/** The same whatever the person's name, and whatever the letter case. */
export function resumeTexts(resume: string, profile: Profile): ResumeTexts {
  const text = maskPersonal(resume, profile);
  const titleAt = ({ start, end }: Span): string => firstWords(text.slice(start, end), LONGEST.title);
  const titles = profile.roles.map(({ titleSpan }) => titleAt(titleSpan));
  return { digest: digestOf(text, profile, titles), titles, sentences: sentencesOf(text, profile) };
}

export function briefTexts({ title, ad, criteria }: Brief): BriefTexts {
  return {
    title: firstWords(title, LONGEST.title),
    work: firstWords(`${title}. ${ad.work}`, LONGEST.whole),
    criteria: criteria.map(({ text }) => firstWords(text, LONGEST.sentence)),
  };
}
