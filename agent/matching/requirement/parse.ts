/** From a criterion's wording to what it requires. Nothing else reads that wording for its meaning. */
import type { Criterion } from '../../../common/screening.ts';
import { authorisationIn, languagesIn, locationIn, noticeIn } from './circumstances.ts';
import { clausesOf } from './clauses.ts';
import { degreeIn } from './degree.ts';
import { exclusionIn } from './exclusion.ts';
import { combined, type Requirement, simplePartsOf, type Words } from './requirement.ts';
import { underWayIn } from './under-way.ts';
import { tokensOf } from './wording.ts';
import { workIn, yearsIn } from './work.ts';

export function wordsOf(text: string): Words {
  return { text, tokens: tokensOf(text) };
}

export function parseRequirement(text: string): Requirement {
  const words = wordsOf(text);
  const circumstance = authorisationIn(words) ?? noticeIn(words);
  if (circumstance) return circumstance;
  // "Two years in a school; tutors need not apply" asks for one thing and rules out another.
  const turn = words.tokens.findLastIndex(({ before }, at) => at > 0 && before === 'stop');
  const afterwards = turn > 0 ? exclusionIn({ text, tokens: words.tokens.slice(turn) }) : null;
  if (!afterwards) return exclusionIn(words) ?? heldOrUnderWay(words);
  return combined('allOf', [parseRequirement(text.slice(0, words.tokens[turn]?.start)), afterwards]);
}

/** With what the user or the ad reader added to the wording: that it is a duty, and other wordings that will do. */
export function requirementOf({
  text,
  kind,
  alternatives,
}: Pick<Criterion, 'text' | 'kind' | 'alternatives'>): Requirement {
  const own: Requirement = kind === 'duty' ? { kind, subject: wordsOf(text) } : parseRequirement(text);
  const years = simplePartsOf(own).find((part) => part.kind === 'years');
  const ways = [own];
  for (const other of alternatives.map(parseRequirement)) {
    // Beside "5 years of bookkeeping", "accounts clerk" is another thing to have done for five years.
    if (years && years.subjects.length > 0 && other.kind === 'skill') years.subjects.push(other.subject);
    else ways.push(other);
  }
  return combined('anyOf', ways);
}

function heldOrUnderWay(words: Words): Requirement {
  const underWay = underWayIn(words);
  if (!underWay) return qualificationsIn(words);
  const requirement = qualificationsIn(underWay.named);
  const finished = underWay.finished ? simplePartsOf(qualificationsIn(underWay.finished)).length : 0;
  for (const part of simplePartsOf(requirement).slice(finished))
    if (part.kind === 'degree' || part.kind === 'credential' || part.kind === 'skill') part.orUnderWay = true;
  return requirement;
}

/** "And" binds closer than "or". */
function qualificationsIn(words: Words): Requirement {
  const ways: Requirement[][] = [];
  for (const { isAlternative, ...clause } of clausesOf(words)) {
    if (ways.length === 0 || isAlternative) ways.push([]);
    ways
      .at(-1)
      ?.push(degreeIn(clause) ?? yearsIn(clause) ?? languagesIn(clause) ?? locationIn(clause) ?? workIn(clause));
  }
  return combined(
    'anyOf',
    ways.map((parts) => combined('allOf', parts)),
  );
}
