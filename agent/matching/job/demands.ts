import type { Priority } from '../../../common/screening.ts';
import { kindOf } from '../requirement/kind.ts';
import { assertionsIn } from './assertions.ts';
import { asksNothing, isAboutEmployer, isBoilerplate } from './boilerplate.ts';
import { clausesOf } from './clauses.ts';
import { isNegated, isSentence } from './grammar.ts';
import { limitsIn, soundsLikeRefusal } from './limits.ts';
import { isWaived, prioritised } from './priority.ts';
import { dutiesIn, requirementIn, standsAsRequirement } from './prose.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import { conditionIn, isTrait, isVague, skillsAmongTraits } from './traits.ts';
import { dutyWording, requirementWording, withinLimit } from './wording.ts';
import { capitalised, LEARNT, opensAsDuty, opensAsRequirement, SHOWABLE, SIMILAR_ROLE, substanceOf } from './words.ts';

/** One thing that an ad asks for. A `topic` is for the interview; a `condition` is settled after an offer. */
export interface Demand {
  text: string;
  use: Priority | 'topic' | 'condition';
  source: string;
  weight: number;
  /** Whether it stood under a heading that says what it is, as opposed to in prose. */
  listed: boolean;
  /** One of the tags that a board lists under "Key skills", beside the requirements themselves. */
  isKeyword?: boolean;
  /** A name that may as well be a place's. */
  isDoubtful?: boolean;
}

/** No requirement is this long; the rest is a paragraph that lost its punctuation. */
const LONGEST_SENTENCE = 700;
/** "You're the sort who…", "You ask yourself…", "You've got them in your toolkit" */
const CHATTY = /^you(?:'re| are| might| can)\b|^you\b.*\b(?:you|your|yourself|them)\b/i;
/** "(we pay for it)" */
const EMPLOYERS_ASIDE = / \((?:which )?(?:we |paid|funded|training )[^()]*\)/gi;
/** "…, but no need for a degree", "…, though full training will be given" */
const WAIVER =
  /(?:^|[,;] | - |,? (?:but|and|as|though|although) )(?:(?:there(?:'s| is) )?no need (?:for|to) [^,;]*|(?:full )?training (?:will be |can be |is )?(?:given|provided)(?=\.?$))/i;
/** "If you are not certified, you must be working towards it" softens the requirement before it, and is not a second one. */
const FALLBACK =
  /^if (?:you (?:are|do) )?not (?:yet |currently |already )?(?:certified|licen[sc]ed|registered|qualified|hold)\b/i;
/** "Reporting to the head of credit, …" */
const REPORTING_LINE = /^reporting (?:directly )?(?:in)?to [^,]{2,60}, /i;
/** "Willing to study for NEBOSH" */
const WILLING =
  /^(?:a )?(?:willing(?:ness)?|prepared|happy) to (?:obtain|study|undertake|work towards?|complete|gain|get|train|achieve)\b/i;
const OR_WILLING = new RegExp(`,? \\(?or (?:be )?${WILLING.source.slice(1)}.*`, 'i');
/** A capital inside a sentence: a product, a place or an abbreviation. */
const NAME = /[a-z].*[ (][A-Z]/;

function isChat(sentence: string): boolean {
  return CHATTY.test(sentence) && !SHOWABLE.test(sentence) && !NAME.test(sentence) && kindOf(sentence) === 'skill';
}

/** "New graduates will be considered" */
const ALLOWING =
  /\b(?:(?:may|can|will|would)(?: also)? (?:be (?:considered|accepted|substituted|provided|given|offered)|substitute|do)|(?:is|are)(?: also)? (?:subject to|accept\w+|provided|fine|ok|okay))\b/i;

/** Said to the recruiter, or of where the applicant is from: "CVs by Friday", "a call tomorrow", "any nationality". */
const ARRANGING =
  /\b(?:today|tomorrow|(?:some|the|few|\d) cvs|by (?:mon|tues|wednes|thurs|fri)day)\b|^cvs by|^(?:any|all) (?:nationalit|gender|age\b)|^(?:m|male) ?(?:\/|or) ?(?:f|female)$|^from (?!.* (?:background|industry|sector))/i;
/** The same in a message. In a list they may be work: "My SQL", "EOD reconciliation", "analysing customer feedback". */
const ARRANGING_IN_PROSE = /\b(?:my|eod|feedback$)\b/i;
/** It bounds what is asked for: "a licence not older than 3 years", "grades not lower than a B". */
const BOUND = /(?<=\w )not (?:older|lower) than/i;
/** "We offer", "I'm after"; but not the spaced letters of "I V therapy" and "I & C systems". */
const OF_THE_WRITER = /^(?:we|i(?! (?:& )?[a-z]\b))(?:'\w+)? /i;

/** A clause that denies something, or tells of something other than the applicant, asks for nothing. */
function isRemark(clause: string, { bulleted }: Statement): boolean {
  if (kindOf(clause) === 'authorisation' || /^no /i.test(clause)) return false;
  if (isNegated(clause.replace(BOUND, '')) || OF_THE_WRITER.test(clause)) return true;
  const arranges = ARRANGING.test(clause) || (!bulleted && ARRANGING_IN_PROSE.test(clause));
  if (arranges && !SHOWABLE.test(clause)) return true;
  if (!isSentence(clause)) return false;
  const isAsked = opensAsRequirement(clause) || kindOf(clause) !== 'skill' || /\b(?:your?|must|should)\b/i.test(clause);
  return !isAsked || ALLOWING.test(clause.replace(/\([^()]*\)|, .*/g, ''));
}

/** Of "3 years in audit, degree not required", the first half. "A, B or C is not required" waives all three. */
function withoutWaived(text: string): string {
  const parts = text.split(/(?=[,;] | but (?!not|is|are))/i);
  const waived = parts.filter(
    (part) => isWaived(part.replace(/^\W+(?:but|though|although)?/i, '')) && !prioritised(text).priority,
  );
  if (waived.some((part) => part.startsWith(', ') && / (?:or|and) /i.test(part))) return '';
  return parts.filter((part) => !waived.includes(part)).join('');
}

function requirements(asked: string, statement: Statement): Demand[] {
  const { section, source } = statement;
  const listed = section === 'must' || section === 'nice';
  // A clause has lost the "preferred" of "female preferred", by which the wording is known.
  const demanded = protectedWording(source) ? ' preferred' : '';
  const clauses = clausesOf(withoutWaived(asked)).filter(
    ({ text }) =>
      text !== '' &&
      !protectedWording(text) &&
      !protectedWording(text + demanded) &&
      !asksNothing(text) &&
      !isRemark(text, statement) &&
      !soundsLikeRefusal(text),
  );
  const amongTraits =
    clauses.length > 1 && clauses.some(({ text }) => isTrait(text) || (isVague(text) && !text.includes(' ')));
  return clauses.flatMap(({ text: clause, priority, weight }) => {
    // What may be got after joining rules nobody out.
    const text = clause.replace(OR_WILLING, '');
    const use = text !== clause ? 'nice' : (priority ?? (section === 'nice' ? 'nice' : 'must'));
    const demands = (as: Demand['use'], texts: string[]): Demand[] =>
      texts.flatMap(withinLimit).map((part) => ({ text: requirementWording(part), use: as, source, weight, listed }));
    const condition = conditionIn(text);
    // "No travel" is a term of the job.
    if (/^no (?!less |fewer )/i.test(text) && kindOf(text) !== 'authorisation') return demands('condition', [text]);
    if (WILLING.test(text)) return demands('topic', [text]);
    if (SIMILAR_ROLE.test(text)) return demands(use, [text]);
    if (condition) return demands(condition === 'schedule' ? 'topic' : 'condition', [text]);
    if (
      isTrait(text) ||
      isChat(statement.text) ||
      (amongTraits && isVague(text) && !/project|experience/i.test(text))
    ) {
      return [...demands('topic', [text]).slice(0, 1), ...demands(use, skillsAmongTraits(text))];
    }
    // Filler words can still be a name: "IT", "Teams".
    const saysSomething =
      (substanceOf(text).length > 0 && /\p{L}/u.test(text)) ||
      kindOf(text) !== 'skill' ||
      /\b(?:it|teams)\b/i.test(text);
    // Praise in passing ("must be awesome") is nothing to rank by.
    const isPraise = !listed && isVague(text) && !LEARNT.test(text);
    return demands(saysSomething && !isPraise ? use : 'condition', [text]);
  });
}

function duties(texts: string[], { source, section }: Statement): Demand[] {
  return texts
    .map(dutyWording)
    .filter((text) => substanceOf(text).length > 0 && !isTrait(text) && !protectedWording(text) && !asksNothing(text))
    .filter((text) => opensAsDuty(text) || !conditionIn(text))
    .map((text) => ({ text, use: 'duty', source, weight: 1, listed: section === 'duty' }));
}

/** Under "Responsibilities", or in prose about the job, where a requirement may also turn up. */
function demandsInWork(text: string, statement: Statement): Demand[] {
  const isListed = statement.section === 'duty';
  const task = text.replace(/^[^:]{2,50}: /, '');
  const isDuty = opensAsDuty(task) && !opensAsRequirement(task);
  const asked = isListed && isDuty ? null : (requirementIn(text) ?? (standsAsRequirement(text) ? text : null));
  if (asked) return requirements(asked, statement);
  if (isBoilerplate(text) || /[!?]$/.test(text)) return [];
  const told = isDuty ? [] : dutiesIn(text);
  if (told.length > 0 || isAboutEmployer(text)) return duties(told, statement);
  const isItem = isListed
    ? !/^(?:the|this|you|they)\b/i.test(text)
    : (isDuty || /^\w+ \w+ing(?: [^.]*|, \w+ing\b[^.]*)$/i.test(text)) &&
      substanceOf(text).length > 2 &&
      !statement.text.startsWith(`${text}, `) &&
      (isDuty || !isSentence(text)) &&
      !/^(?:looking|kindly|\w+ hiring|\w+ us)\b|\b(?:we|i)\b/i.test(text);
  return isItem ? duties([text], statement) : [];
}

function demandsBySection(text: string, statement: Statement): Demand[] {
  switch (statement.section) {
    case 'unwanted':
      return [];
    case 'must':
    case 'nice': {
      const asked = isAboutEmployer(text) || /^the (?:ideal|successful) /i.test(text) ? requirementIn(text) : text;
      return asked && !isBoilerplate(asked) ? requirements(asked, statement) : [];
    }
    case 'duty':
    case 'role':
      return demandsInWork(text, statement);
    case 'company': {
      const asked = requirementIn(text);
      return asked ? requirements(asked, statement) : duties(dutiesIn(text), statement);
    }
    case 'conditions':
    case 'other': {
      const isHours = statement.section === 'conditions' && conditionIn(text) === 'schedule';
      // Among benefits and legal text, only the plainest requirements are believed.
      return requirements(requirementIn(text) ?? (isHours ? text : ''), statement).filter(
        (demand) =>
          conditionIn(demand.text) === 'schedule' || kindOf(demand.text) !== 'skill' || LEARNT.test(demand.text),
      );
    }
  }
}

/** A line below the list of nice-to-haves is no part of it. */
function limit(wording: string, { section, source, bulleted }: Statement): Demand {
  const { text, priority } = prioritised(wording);
  const use = priority ?? (section === 'nice' && (bulleted || kindOf(text) === 'notice') ? 'nice' : 'must');
  return {
    text: capitalised(withinLimit(text.replace(/^(?:and|but|also),? /i, ''))[0] ?? ''),
    use,
    source,
    weight: 1,
    listed: true,
  };
}

export function demandsIn(statement: Statement): Demand[] {
  if (statement.field || FALLBACK.test(statement.text)) return [];
  const text = [REPORTING_LINE, EMPLOYERS_ASIDE, WAIVER].reduce(
    (rest, aside) => rest.replace(aside, ''),
    statement.text.slice(0, LONGEST_SENTENCE),
  );
  const isProse = statement.section === 'role' || (statement.section !== 'duty' && !statement.bulleted);
  const demands = (isProse ? assertionsIn(text) : [text]).flatMap((assertion) => {
    const { limits, rest } = limitsIn(assertion, statement);
    return [
      ...(rest === '' ? [] : demandsBySection(rest, statement)),
      ...limits.filter((wording) => !protectedWording(wording)).map((wording) => limit(wording, statement)),
    ];
  });
  return statement.isDoubtful ? demands.map((demand) => ({ ...demand, isDoubtful: true })) : demands;
}
