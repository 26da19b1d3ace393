/** Turns the ad's phrasing into a criterion's. */
import { capitalised, DURATION, opensAsDuty, opensAsRequirement, substanceOf } from './words.ts';

export const LONGEST_CRITERION = 200;

const SUBJECT =
  '(?:(?:the|an?|our|all) )?(?:(?:ideal|successful|right|qualified) )?(?:you|they|he/she|s?he|candidates?|applicants?|individual|person|employee|incumbent|post ?holder|this (?:candidate|role|position|job|person)|the (?:role|position|job))';
const MODAL = "(?:'ll|'d| will| would| must| should| shall)?(?: also)?(?: needs? to| ha(?:ve|s) to)?";
const HAVING =
  "(?:'ve got|'ve|'re| (?:have got|have|has|possess(?:es)?|holds?|brings?|needs?|requires?|demonstrate|be|are|is))";

/** "The ideal candidate will have", "You'll need", "This role requires" */
export const ASKING = new RegExp(`\\b${SUBJECT}${MODAL}${HAVING} `, 'i');

/** Words before the requirement itself, taken off in this order. */
const PREAMBLES = [
  /^(?:and|or|but|also|plus|additionally|in addition|generally|typically|to be (?:successful|considered)[^,]{0,40}),? /i,
  new RegExp(`^${ASKING.source}`, 'i'),
  new RegExp(
    `^${SUBJECT}(?:'ll| will| must| should)? (?=\\w)(?!experience|care|relations|engagement|tracking|benefits)`,
    'i',
  ),
  /^(?:(?:must|should|needs? to|required to) (?:also )?)?(?:have|has|possess(?:es)?|holds?|be|requires?|needs?) (?!or |to |been |\w+ed (?:in|on|with|as|for|at)\b)/i,
  /^(?:an?|the) (?!level\b)/i,
];

/** "Long-term care: 2 years", as job boards write it. */
const SKILL_THEN_YEARS = new RegExp(`^([^:]{2,60}): (${DURATION.source})(?: of)?(?: experience)?$`, 'i');

function balanced(text: string): string {
  const [opened, closed] = [text.lastIndexOf('('), text.lastIndexOf(')')];
  if (opened > closed) return `${text})`;
  return opened < 0 ? text.replaceAll(')', '') : text;
}

export function withoutPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && ' .,;:!?…-'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^[ ,;:-]+/, '');
}

export function requirementWording(text: string): string {
  const bare = PREAMBLES.reduce((rest, preamble) => rest.replace(preamble, ''), withoutPunctuation(text))
    .replace(SKILL_THEN_YEARS, '$2 of $1 experience')
    .replace(/ experience experience$/i, ' experience')
    .replace(/,? (?:etc|and more|and|or|with|through|including|such as|as follows)$/i, '');
  return capitalised(balanced(withoutPunctuation(bare)));
}

/** Where a duty turns from what is done to why or how. */
const PURPOSE =
  /,? (?:in order to|to ensure|to help|so that|so as to|ensuring|while|whilst|resulting in|in accordance with|according to|as (?:needed|required|assigned|directed|necessary)|to (?:support|improve|drive|meet|enhance|increase|achieve|maintain|facilitate|provide))\b|; | - /gi;
const DUTY_PREAMBLE = /^(?:(?:be |is |are )?(?:responsible|accountable) for|(?:be )?expected to|also|will) /i;
/** A duty longer than this is cut at its next pause. */
const READABLE_DUTY = 110;

export function dutyWording(text: string): string {
  const [, label, rest = ''] = /^([^:,]{2,50}): (.+)$/.exec(text) ?? [];
  const duty = withoutPunctuation(label && opensAsDuty(rest) ? rest : text)
    .replace(/^you(?:'ll| will) /i, '')
    .replace(DUTY_PREAMBLE, '')
    .replace(/^be (?=\w+ing )/i, '');
  const purpose = [...duty.matchAll(PURPOSE)].find(({ index }) => substanceOf(duty.slice(0, index)).length >= 3);
  const core = duty.slice(0, purpose?.index);
  const pauses = [
    ...core.matchAll(/,? (?:including|such as|that|which|by|through|with|for|to) |, (?=\w+ing )| \(/gi),
  ].map(({ index }) => index);
  const end =
    core.length > READABLE_DUTY
      ? (pauses.findLast((index) => index > 40 && index <= READABLE_DUTY) ??
        pauses.find((index) => index > READABLE_DUTY))
      : undefined;
  return requirementWording(withinLimit(core.slice(0, end))[0] ?? '');
}

/** From the best place to part a long requirement to the worst. */
const PAUSES = [
  /,? (?:including|as well as|along with|with an? |in order to|to ensure|that|which)\b ?/gi,
  /, (?:and )?| \(/g,
  / /g,
];

/** The text in parts that each fit a criterion. */
export function withinLimit(text: string): string[] {
  // One character is kept for a closing bracket.
  if (text.length < LONGEST_CRITERION) return [text];
  const head = text.slice(0, LONGEST_CRITERION - 1);
  const pause = PAUSES.map((pattern) => [...head.matchAll(pattern)].findLast(({ index }) => index > 30)).find(Boolean);
  const rest = text.slice(pause ? pause.index + pause[0].length : head.length);
  const standsAlone = opensAsRequirement(rest) || /including|as well as|along with/i.test(pause?.[0] ?? '');
  return [head.slice(0, pause?.index), ...(standsAlone ? withinLimit(rest) : [])];
}
