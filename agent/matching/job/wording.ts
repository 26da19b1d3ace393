/** Turns the ad's phrasing into a criterion's. */
import { placeNamed } from '../places/find-places.ts';
import { exactHeading } from './headings.ts';
import { isBareTenure } from './tenure.ts';
import { capitalised, isVerb, LEARNT, opensAsDuty, opensAsRequirement, SHOWABLE, substanceOf } from './words.ts';

const LONGEST_CRITERION = 200;

const SUBJECT =
  '(?:(?:the|an?|our|all) )?(?:(?:ideal|successful|right|qualified) )?(?:you|they|he(?:/| or )she|s?he|candidates?|applicants?|individual|person|hire|employee|incumbent|post ?holder|this (?:candidate|role|position|job|person)|the (?:role|position|job))';
const MODAL =
  "(?:'ll|'d| will| would| must| should| shall)?(?: also| just| really| only| definitely| absolutely)?(?: needs? to| ha(?:ve|s) to)?";
const HAVING =
  "(?:'ve got|'ve|'re| (?:have got|have|has|possess(?:es)?|holds?|brings?|needs?|requires?|demonstrate|be|are|is))";

/** "The ideal candidate will have", "You'll need", "This role requires" */
export const ASKING = new RegExp(`\\b${SUBJECT}${MODAL}${HAVING} `, 'i');

/** Words before the requirement itself, taken off in this order. */
const PREAMBLES = [
  /^(?:and|or|but|also|plus|including|additionally|in addition|generally|typically|to (?:be successful|be considered|perform this job)[^,]{0,40}),? /i,
  new RegExp(`^${ASKING.source}`, 'i'),
  /^(?:some(?:one|body)|any(?:one|body)|those|candidates?|applicants?|people|profiles|cvs) (?:holding|who's|who've|who (?:has|have|is|are)|who|with|having) /i,
  new RegExp(
    `^${SUBJECT}(?:'ll| will| must| should)? (?=\\w)(?!experience|care|relations|engagement|tracking|benefits)`,
    'i',
  ),
  /^(?:(?:must|should|will|needs? to|required to) (?:also )?)?(?:ha(?:ve|s)(?! been| \w+ed )|had(?= an? )|possess(?:es)?|holds?|be|are|is|requires?|needs?|must(?= know)) (?!or |to )/i,
  /^(?:some(?:one|body) (?:who's|who has|who is|with)|ha(?:s|ve) to(?: have| be)?) /i,
  /^to (?:have |be )?(?=\w)/i,
  /^(?:an?|the) (?!levels?\b|grade |class (?![\dA-D]\b|one|two)|year |month )/i,
];

/** "Long-term care: 2 years", as job boards write it, in the usual order. */
function withYearsFirst(text: string): string {
  const [, skill, years = ''] = /^([^:]{2,60}): (\S.{0,30}?)(?: of)?(?: experience)?$/i.exec(text) ?? [];
  return isBareTenure(years) ? `${years} of ${skill} experience` : text;
}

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

/** "Other: One year as an RN" loses its label; in "Scripting: Bash" the label is the subject, and stays. */
function withoutLabel(text: string): string {
  const [, label = '', value = ''] = /^([^:,]{2,40}?)(?::|(?<=[a-z]{3})-) (?!and |or )(.+)$/i.exec(text) ?? [];
  if (value === '' || withYearsFirst(text) !== text) return text;
  if (/^(?:other|software|tools|systems)$/i.test(label) || exactHeading(label)) return value;
  const words = substanceOf(value);
  const isRepeated = substanceOf(label).every((word) => words.includes(word));
  if (opensAsRequirement(value) && (isRepeated || words.length > 2)) return value;
  const isSubject =
    label.split(' ').length <= 3 && !SHOWABLE.test(label) && !/self$|[()]/i.test(label + value.replace(/[^()]/g, ''));
  return isSubject ? `${label} (${value})` : text;
}

/** What is left hanging when a sentence is cut or its list is taken away. */
const LOOSE_END =
  /,? (?:etc|before|and more|and|or|with|through|including(?:,? but not limited to)?|such as|as follows|(?:upon|within \d+ \w+ of) hire|or (?:the )?ab(?:le|ility) to obtain(?: one| it)?(?: within.*)?)$/i;

/** "…, as there is no bus" */
const REASON = /,? (?:as|because|since) (?:there|we|it|this|you|they)(?:'s|'re|'ll| is| are| have| will)\b.*/i;

/** "Java, not JavaScript", "audit (not internal)", "hands-on rather than a manager" */
const CONTRAST =
  /(?:(?:,| -|,? but|,? and) not|,? rather than|,? as opposed to) (?!limited|less|only|afraid)[^()]*$| \((?:but )?(?:not|excluding) [^()]*\)/i;

export function requirementWording(text: string): string {
  // "BE Civil" is a degree, and no verb.
  const bare = withYearsFirst(
    PREAMBLES.reduce(
      (rest, preamble) => (/^BE\b.*[a-z]/.test(rest) ? rest : rest.replace(preamble, '')),
      withoutLabel(withoutPunctuation(text)),
    ),
  )
    .replace(/( experience) experience$/i, '$1')
    .replace(/^being (an? .+?)(?: already)?$/i, 'Experience as $1')
    .replace(/^(?:must |should )?(?:have )?done the job /i, 'Experience ')
    .replace(/^(?:(?:must |should )?ha(?:ve|s) )?done (?=\w+ing\b)/i, 'Experience of ')
    .replace(/^knows? (?!how|your|what|when)/i, 'Knowledge of ')
    .replace(/^(?:(?:must |should )?ha(?:ve|s) )?used (?!to |car|vehicle|equipment)/i, 'Experience with ')
    .replace(/^(?:(?:must |should )?ha(?:ve|s) )?worked (?=(?:in|with|as|on|at) )/i, 'Experience ')
    .replace(/^(?:(?:must |should )?come )?from (?:an? |the )?(.+?)(?: background)?(?: only)?$/i, (words, where) =>
      placeNamed(where) ? words : `Experience in ${where}`,
    )
    .replace(/^(?:must|should) have (?=\w+ed )/i, 'Has ')
    .replace(/ \((?:preferred|required)\)/gi, '')
    .replace(/ ?[:-] yes$/i, '')
    .replace(REASON, '')
    .replace(CONTRAST, '')
    .replace(LOOSE_END, '');
  return capitalised(balanced(withoutPunctuation(bare)));
}

/** Where a duty turns from what is done to why or how. */
const PURPOSE =
  /,? (?:in order to|so that|so as to|ensuring|while|whilst|resulting in|in accordance with|according to|as (?:needed|required|assigned|directed|necessary|applicable)|to (?:ensure|help|support|improve|drive|meet|enhance|increase|achieve|maintain|facilitate|provide))\b|; /gi;
/** Where a long duty can end and still read as a whole: before an example, a means or an afterthought. */
const DUTY_PAUSE =
  /,? (?:including|such as|particularly|by \w+ing|in conjunction) |, (?:\w+ing|which|to|with) | - | to (?=(\w+) )/gi;
const DUTY_PREAMBLE =
  /^(?:you(?:'ll| will) )?(?:(?:be |is |are )?(?:responsible|accountable) for |(?:be )?expected to |also |will |be (?=\w+ing ))?/i;
/** A duty longer than this is cut at a pause. */
const READABLE_DUTY = 110;

export function dutyWording(text: string): string {
  const task = text.replace(/^[^:,]{2,50}: /, '');
  const duty = withoutPunctuation(opensAsDuty(task) ? task : text).replace(DUTY_PREAMBLE, '');
  const standsAlone = ({ index }: RegExpExecArray): boolean => substanceOf(duty.slice(0, index)).length >= 3;
  const core = duty.slice(0, [...duty.matchAll(PURPOSE)].find(standsAlone)?.index);
  const pauses = [...core.matchAll(DUTY_PAUSE)].filter(
    (pause) => standsAlone(pause) && (!pause[1] || (isVerb(pause[1]) && !pause[1].endsWith('s'))),
  );
  const pause =
    core.length > READABLE_DUTY ? (pauses.findLast(({ index }) => index <= READABLE_DUTY) ?? pauses[0]) : undefined;
  return requirementWording(withinLimit(core.slice(0, pause?.index))[0] ?? '');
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
  const standsAlone =
    opensAsRequirement(rest) || (LEARNT.test(head) && /including|as well as|along with/i.test(pause?.[0] ?? ''));
  return [head.slice(0, pause?.index), ...(standsAlone ? withinLimit(rest) : [])];
}
