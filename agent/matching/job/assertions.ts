/** Parts a sentence of prose where its writer goes on to say another thing. */
import { isSentence, splitAt } from './grammar.ts';
import { prioritised } from './priority.ts';

const JOINT = /(?:[,;]| -)? (?:and|but|so|plus|though|although|because) |(?:[,;:]| -) |, as /gi;
/** "I really need", "ideally they'd", "it would", "has to" */
const NEW_SUBJECT =
  /^(?:(?:ideally|also|then|obviously|please) )?(?:(?:i|we|they|s?he|you)(?:'\w+| [a-z]{2})|(?:it|there|that)(?:'s|'d|'ll| (?:is|was|would|will|has|needs|did|does)\w*)\b|(?:must|ha(?:s|ve) to|needs? to|should)\b(?![- ]haves))/i;
/** What opens so is finished only after its comma: "If you have…,", "With 5 years in audit,". */
const LEADS_IN =
  /^(?:\S+|(?:if|as|when|with|for|to|in|at|after|while|although|since|because|ideally|following|further|due|given|regarding)\b[^,]*)$/i;
const WISHES = /^(?:ideally|preferably)\b/i;
/** "Everything runs on Tally ERP 9", "we track on Cartrack": what a later "it" stands for. */
const TOOL_IN_USE =
  /\b(?:runs? on|(?:we|they) (?:use|run|\w+ (?:on|with|using|through))|we're on|(?:system|software|erp|crm|stack) is) ([^,;]{2,40}?)(?: (?:for|here|across|throughout|in)\b.*)?,?$/i;
/** "If they've got a personal licence, even better" */
const IF_SO_BETTER =
  /^if (?:they|s?he|you)(?:'ve| ha(?:ve|s)|'re| are| is)?(?: got| also)? (.+?),? (?:(?:then |that's |that is |that would be |that'd be )?(?:even |all the |so much the )better|(?:(?:that|it)(?:'s| is| would be|'d be)|then|(?<=, ))? ?(?:a (?:\w+ )?(?:plus|bonus|help|advantage)|great|ideal|perfect|brilliant|bonus)|(?:that|it)(?: would|'d) help)\W*$/i;

/** "AAT would be welcome, as would Sage" */
const LIKEWISE = /^(.+?) ((?:is|are|would) [^,]+), (?:as|and so) (?:would|is|are)(?: be)? ([^.]+)\.?$/i;

/** "Tutors will struggle here, so please don't send them" */
const THEM_REFUSED = /^(?:please )?(?:do ?n[o']t \w+|avoid|skip) them\W*$/i;

function startsAnother(left: string, right: string, joint: string): boolean {
  if (/ so $/i.test(joint) && THEM_REFUSED.test(right)) return true;
  if (joint === ' so ' && TOOL_IN_USE.test(left)) return true;
  if (/^[,:] $/.test(joint) && LEADS_IN.test(left)) return false;
  if (NEW_SUBJECT.test(right)) return joint !== ' and ' || !/^(?:must|should|ha|need)/i.test(right);
  const [next = ''] = right.split(/[,;] /);
  const isApart = /^[,;]/.test(joint) || (/ (?:and|but) /i.test(joint) && prioritised(left).priority !== null);
  return isApart && isSentence(next) && (isSentence(left) || NEW_SUBJECT.test(left));
}

/** The separate things that a sentence says, each able to stand alone. */
export function assertionsIn(text: string): string[] {
  const parts = splitAt(
    text.replace(IF_SO_BETTER, '$1 is a plus').replace(LIKEWISE, '$1 $2; $3 $2'),
    JOINT,
    startsAnother,
  );
  return parts.map((part, at) => {
    const before = parts[at - 1] ?? '';
    const people = /^(.+?) (?:will|would|won't|are|aren't|don't|never)\b/i.exec(before)?.[1];
    if (people && THEM_REFUSED.test(part)) return part.replace(/\bthem\b/i, () => people);
    const tool = TOOL_IN_USE.exec(before)?.[1];
    const whole = tool ? part.replace(/(?<=\b(?:used|knows?|with|of|in|on|to) )(?:it|that)\b/i, () => tool) : part;
    // "Ideally you know Sage and you have run a payroll" wishes for both.
    return WISHES.test(before) && text.includes(`${before} and ${part}`) ? `Ideally ${whole}` : whole;
  });
}
