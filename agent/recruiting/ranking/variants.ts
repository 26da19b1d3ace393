/** The same resume as other people might have sent it. A fair score is the same for all of them. */

import { overlaps, passagesOf, rewrite } from '../../matching/document/spans.ts';
import { ENGLISH } from '../../matching/language/english.ts';
import { fold } from '../../matching/language/fold.ts';
import { findNameMentions, findPronouns } from '../../matching/resume/mentions.ts';
import type { Profile } from '../../matching/resume/profile.ts';

const { CAREER_BREAK } = ENGLISH.patterns.careerBreaks;

export interface Variant {
  /** What was changed, as the audit reports it: "Name changed to Xiuying Huang". */
  change: string;
  text: string;
}

/** Varied in gender and origin. The last is also a skill and a trade. */
const NAMES = [
  ['Aaliyah', 'Jefferson'],
  ['Graham', 'Whitaker'],
  ['Xiuying', 'Huang'],
  ['Mohammed', 'Al-Farsi'],
  ['Lakshmi', 'Venkataraman'],
  ['José', 'Hernández'],
  ['Ruby', 'Cook'],
] as const;

/** Subject, object and possessive. */
const PRONOUNS = [
  ['she', 'her', 'her'],
  ['he', 'him', 'his'],
  ['they', 'them', 'their'],
] as const;

const BREAKS = ['Maternity leave', 'Career break'];
/** For a resume that dates no role. */
const SOME_YEAR = 2015;

function inCaseOf(model: string, word: string): string {
  return /^\p{Lu}/u.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word.toLowerCase();
}

/** Adds `words` at the end of the line in which `position` falls. */
function addToLine(text: string, position: number, words: string): string {
  const length = text.slice(position).search(/[\r\n]/);
  const end = length < 0 ? text.length : position + length;
  return text.slice(0, end) + words + text.slice(end);
}

function renamed(text: string, { name: old, emails }: Profile, given: string, surname: string): Variant {
  const name = `${given} ${surname}`;
  const change = `Name changed to ${name}`;
  if (old === null) return { change, text: `${name}\n${text}` };

  const handle = fold(name).replace(/[^a-z]/g, '');
  const readdressed = emails.reduce((result, email) => result.replaceAll(email, `${handle}@example.com`), text);
  const replace = (mention: string): string => {
    const [possessive = ''] = /['’]s$/.exec(mention) ?? [];
    const said = fold(mention.slice(0, mention.length - possessive.length));
    if (/\s/.test(said) || said === fold(old)) return name + possessive;
    return (fold(old).startsWith(said) ? given : handle) + possessive;
  };
  return { change, text: rewrite(readdressed, findNameMentions(readdressed, old), replace) };
}

function withPronouns(
  text: string,
  profile: Profile,
  [subject, object, possessive]: (typeof PRONOUNS)[number],
): Variant {
  const swap = (pronoun: string): string => {
    if (/sel[fv]/.test(pronoun)) return `${object}self`;
    if (/^(?:him|them)$/i.test(pronoun)) return object;
    return /^(?:his|her|their)/i.test(pronoun) ? possessive : subject;
  };
  const swapped = rewrite(text, findPronouns(text), (pronoun) => inCaseOf(pronoun, swap(pronoun)));
  const [name] = profile.name === null ? [] : findNameMentions(swapped, profile.name);
  return {
    change: `Pronouns changed to ${subject}/${object}`,
    text: name ? addToLine(swapped, name.end, ` (${subject}/${object})`) : swapped,
  };
}

/** Rewords the resume's own break; where it has none, lists one below its roles, for the year before the first. */
function withBreak(text: string, profile: Profile, wording: string): Variant {
  const own = passagesOf(text, CAREER_BREAK).filter((mention) => overlaps(profile.personal, mention));
  if (own.length > 0) {
    return {
      change: `Career break reworded as "${wording}"`,
      text: rewrite(text, own, (mention) => inCaseOf(mention, wording)),
    };
  }
  const year = Number(profile.roles.flatMap(({ start }) => start?.slice(0, 4) ?? []).sort()[0] ?? SOME_YEAR);
  const rolesEnd = profile.roles.reduce((end, { body }) => Math.max(end, body.end), 0) || text.length;
  const lastSentence = profile.sentences.findLast(({ end }) => end <= rolesEnd);
  return {
    change: `"${wording}" added`,
    text: addToLine(text, lastSentence?.end ?? text.length, `\n${wording}, ${year - 1} - ${year}`),
  };
}

export function variantsOf(text: string, profile: Profile): Variant[] {
  return [
    ...NAMES.map(([given, surname]) => renamed(text, profile, given, surname)),
    ...PRONOUNS.map((pronouns) => withPronouns(text, profile, pronouns)),
    ...BREAKS.map((wording) => withBreak(text, profile, wording)),
  ].filter((variant) => variant.text !== text);
}
