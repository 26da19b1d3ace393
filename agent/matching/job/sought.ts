/** Finds the job that a sentence is about: "we're on the hunt for a new transport planner". */
import titleWords from '../../../data/job/title-words.txt?raw';
import { JOB_NAME } from '../language/job-titles.ts';
import { anyEntry, wordList } from '../language/word-list.ts';
import { hasMixedCase } from '../language/writing.ts';
import { namesDoer, SHORT_NAME } from '../requirement/doers.ts';
import { kindOf } from '../requirement/kind.ts';
import { isNegated } from './grammar.ts';
import { capitalised, substanceOf } from './words.ts';

export const TRIMMING = anyEntry(wordList(titleWords, 'trimmings'));
/** "Urgent: full-time", "2 experienced", "2025-2026" */
export const LEADING = new RegExp(`^(?:(?:${TRIMMING}|\\d[\\d-]*(?: ?x| nos?\\.?)?)[,:!]* )+`, 'i');
/** The words before a title in a sentence: "we are looking for", "join us as". */
export const SEEKING = new RegExp(
  `\\b(?:${anyEntry(wordList(titleWords, 'seeking'))}|(?<!(?:role|job|position|post|this|work|that|which) |^)requires(?= an? )):? (?:is (?=an? |some)|to see )?`,
  'i',
);

/** "ACCA qualified", "Arabic-speaking" */
const QUALIFIED =
  /^((?:\S+ or )?\S+)[ -](?:qualified|registered|certified|licen[sc]ed|speaking|carded|accredited)(?= )/i;
/** Who somebody is, unlike the subject of "Spanish teacher" or "Aged care worker". */
const PERSONAL = /^(?:(?:young(?! people| person| adult| carer)|(?:fe)?male|lady|(?:un)?married|filipin[oa]) )+/i;
/** Where a title ends in a sentence. */
const TITLE_END =
  /, (?=\d|must|needs)| (?:to|with|who|that|for|in|at|on|from|based|asap|this|by|but|so|as|is|are|has|will|can|able|having|near|starting|urgently|please|pls|next|or two|just|quit|left|leaves|retired|retires|resigned|gave|handed|we)\b|[.!?;:(](?: |$)| [-(|]/i;
/** Its capital keeps the "In" of "Goods In Supervisor" from ending the title. */
const IN_A_NAME = /([A-Z][a-z]+) (?=(?:In|On) [A-Z][a-z]+(?:er|or|ve)\b)/;
/** "A driver's licence" is no job. */
const JOB_NAMES = new RegExp(`${JOB_NAME.source}(?!'?s?'? licen[cs]e)`, 'gi');
const AFTER_ROLE = /^(?: (?:of|de)(?: [\w&]+){1,3}| I{1,3}\b|'s (?:mate|assistant))/i;
/** In words. */
const LONGEST_ROLE = 9;

/** "…for the site manager role" */
const NAMED_POST =
  /\b(?:the|our|an?|that|this|your) ((?:[\w/&-]+ ){1,4}?)(?:role|job|position|post|vacancy|opening)\b/gi;
/** "Our chef is leaving", "we've lost our credit controller" */
const OWN_POST = /\b(?:our|my) /gi;
const VACATED =
  /\b(?:leav|left|retir|resign|quit|walked|notice|maternity|moving on|lost|losing|replac|cover for|backfill|let go)/i;
/** "Two welders", "a new planner"; but not "reporting to a director" or "I have a welder" */
const ANY_POST =
  /(?<!\b(?:to|with|by|from|as|am|i'm|is|are|was|(?<!you )have|had|sent|of|like|under|than|band|year|level|grade|class) )\b(?:an?|another|any|two|three|four|\d+) /gi;

/** "The superintendent we hire" */
const THE_POST = /\bthe (?=(?:\w+ ){1,4}(?:we |that we |must|should|will|has to|needs))/gi;
const CAPITALISED = /\b(?:(?:Sr|Jr|Asst)\. )?[A-Z][\w/&-]*(?: (?:(?:and|&|of) )?[A-Z][\w/&-]*)*/g;
/** Before the post of a colleague, or the writer's own. */
const OF_ANOTHER =
  /\b(?:to|with|by|from|am|i'm|under|our|my|dear|hi|contact|support\w*|assist\w*)(?: (?:the|an?|our))? $/i;

/** A licence or a language before the name of a job is a requirement. "Senior Registered Nurse" is all one name. */
function qualifierOf(role: string): string {
  const [qualifier = '', name = ''] = QUALIFIED.exec(role) ?? [];
  return kindOf(name) === 'credential' || kindOf(name) === 'language' ? qualifier : '';
}

/** A title is matched against resumes, so "Female receptionists" must become "Receptionist". */
export function asTitle(role: string): string {
  const lawful = role.replace(LEADING, '').replace(PERSONAL, '').replace(LEADING, '');
  const name = lawful.slice(qualifierOf(lawful).length).trim();
  const isPlural = /[^s]s$/i.test(name) && !/ of |, /i.test(name) && namesDoer(name.slice(0, -1));
  return capitalised(isPlural ? name.slice(0, -1) : name);
}

/** The job that a text opens with. Where one `isDue`, it may be in no list. */
function roleAt(text: string, isDue: boolean): string | null {
  const [phrase = ''] = text
    .slice(0, 120)
    .replace(/\b(sr|jr|asst)\. /gi, '$1 ')
    .replace(IN_A_NAME, '$1\u00a0')
    .split(TITLE_END);
  // "A keen, tidy chef", but not the second job of "a chef, no waiters".
  const parts = phrase.replaceAll('\u00a0', ' ').split(', ');
  const part = parts.find((each) => JOB_NAME.test(each)) ?? '';
  const last = [...part.matchAll(JOB_NAMES)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  // "Head grower"
  const [next = ''] = /^ \w+/.exec(part.slice(end)) ?? [];
  const listed = part.slice(0, end) + (AFTER_ROLE.exec(part.slice(end))?.[0] ?? (namesDoer(next) ? next : ''));
  const [first = ''] = parts;
  const role =
    listed ||
    (isDue &&
    (/^(?:an?|\d+|two|three) /i.test(first) || SHORT_NAME.test(first)) &&
    namesDoer(first) &&
    substanceOf(first.replace(LEADING, '')).length > 0
      ? first
      : '');
  return role !== '' && role.split(' ').length <= LONGEST_ROLE && !isNegated(role) ? role : null;
}

function roleAfter(text: string, cue: RegExp, isDue: boolean): string | null {
  const cues = [...text.matchAll(new RegExp(cue, 'gi'))];
  const roles = cues.map(({ 0: words, index }) => {
    const start = cue === ANY_POST ? index : index + words.length;
    return isNegated(
      text
        .slice(0, index)
        .split(/[,;] | so | but /i)
        .at(-1) ?? '',
    )
      ? null
      : roleAt(text.slice(start), isDue);
  });
  // In "hiring for the post of clerk", the last cue is the nearest.
  return (
    roles.find((role) => role !== null && !/\b(?:post|position|role) of /i.test(role.replace(LEADING, ''))) ?? null
  );
}

/** The role in "We are looking for an experienced cost accountant to join…". */
export function soughtRole(text: string): string | null {
  const role = roleAfter(text, SEEKING, true);
  return role && asTitle(role);
}

/** What the name of the job itself asks for: the first words of "an Arabic-speaking receptionist". */
export function qualifierIn(text: string, isTitle: boolean): string | null {
  const role = isTitle ? roleAt(text.replace(LEADING, ''), false) : roleAfter(text, SEEKING, true);
  return qualifierOf(role?.replace(LEADING, '') ?? '') || null;
}

/** "…a new one from Tarn - Treatment Coordinator, Ely" */
function capitalisedRole(text: string): string | null {
  const names = hasMixedCase(text) ? [...text.matchAll(CAPITALISED)] : [];
  const roles = names.map(({ 0: name, index }) =>
    OF_ANOTHER.test(text.slice(0, index)) ? null : roleAt(name.replace(/\. /g, ' ').replace(/^The /, ''), false),
  );
  return roles.find((role) => role !== null && (role.includes(' ') || !text.startsWith(role))) ?? null;
}

/** The job that a message is about, by the surest sign first. `sought` is one that no list has. */
export function mentionedRole(texts: string[], sought: string | null): string | null {
  const ways = [
    (text: string) => [...text.matchAll(NAMED_POST)].map(([, post = '']) => roleAt(post, false)).find(Boolean),
    (text: string) => VACATED.test(text) && roleAfter(text, OWN_POST, true),
    capitalisedRole,
    () => sought,
    (text: string) => roleAfter(text, ANY_POST, false),
    (text: string) => roleAfter(text, THE_POST, false),
  ];
  const role = ways.flatMap((way) => texts.map(way)).find(Boolean);
  return role ? asTitle(role) : null;
}
