import type { Priority } from '../../../common/screening.ts';
import { clausesOf } from './clauses.ts';
import { kindOf } from './kind.ts';
import { dutiesIn, isAboutEmployer, isBoilerplate, requirementIn, standsAsRequirement } from './prose.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import { conditionIn, isTrait, skillsAmongTraits } from './traits.ts';
import { dutyWording, requirementWording } from './wording.ts';
import { opensAsDuty, opensAsRequirement, substanceOf } from './words.ts';

/** One thing that an ad asks for. A `topic` is for the interview; a `condition` is settled after an offer. */
export interface Demand {
  text: string;
  use: Priority | 'topic' | 'condition';
  source: string;
  weight: number;
  /** Whether it stood under a heading that says what it is, as opposed to in prose. */
  listed: boolean;
}

/** No requirement is this long; the rest is a paragraph that lost its punctuation. */
const LONGEST_SENTENCE = 700;
/** A statement about the job or the employer, not about the applicant: "We cannot sponsor visas". */
const ABOUT_THE_POST =
  /^(?:(?:this|the) )?(?:position|role|job|post) (?:is|will|offers|reports)\b|^(?:no |visa )*sponsorship|\b(?:not|unable to|cannot) (?:\w+ )?sponsor/i;

function requirements(text: string, statement: Statement): Demand[] {
  const { section, source } = statement;
  const listed = section === 'must' || section === 'nice';
  return clausesOf(text).flatMap(({ text, priority, weight }): Demand[] => {
    const demand: Demand = { text, use: priority ?? (section === 'nice' ? 'nice' : 'must'), source, weight, listed };
    if (protectedWording(text) || isBoilerplate(text) || ABOUT_THE_POST.test(text)) return [];
    const condition = conditionIn(text);
    if (condition) return [{ ...demand, use: condition === 'schedule' ? 'topic' : 'condition' }];
    if (isTrait(text)) {
      const skills = skillsAmongTraits(text).map((skill) => ({ ...demand, text: requirementWording(skill) }));
      return [{ ...demand, use: 'topic' }, ...skills];
    }
    const saysSomething = substanceOf(text).length > 0 || kindOf(text) !== 'skill' || /^[a-z]$|\b[A-Z]{2}/.test(text);
    if (saysSomething) return [demand];
    return listed ? [{ ...demand, use: 'condition' }] : [];
  });
}

function duties(texts: string[], { source, section }: Statement): Demand[] {
  return texts
    .map(dutyWording)
    .filter((text) => substanceOf(text).length > 0 && !isTrait(text) && !protectedWording(text))
    .filter((text) => opensAsDuty(text) || !conditionIn(text))
    .map((text) => ({ text, use: 'duty', source, weight: 1, listed: section === 'duty' }));
}

export function demandsIn(statement: Statement): Demand[] {
  const text = statement.text.slice(0, LONGEST_SENTENCE);
  const { section, field } = statement;
  if (field || (isBoilerplate(text) && section !== 'must' && section !== 'nice' && !requirementIn(text))) return [];
  if (section === 'must' || section === 'nice') {
    const asked = isAboutEmployer(text) ? requirementIn(text) : text;
    return asked && !isBoilerplate(asked) ? requirements(asked, statement) : [];
  }
  const inWork = section === 'duty' || section === 'role';
  const isDuty = opensAsDuty(text) && !opensAsRequirement(text);
  const asked =
    section === 'duty' && isDuty ? null : (requirementIn(text) ?? (inWork && standsAsRequirement(text) ? text : null));
  if (asked) {
    const demands = requirements(asked, statement);
    // Among benefits and legal text, only the plainest requirements are believed.
    return inWork || section === 'company'
      ? demands
      : demands.filter(({ text, use }) => use === 'topic' || kindOf(text) !== 'skill' || /experience/i.test(text));
  }
  if (section === 'conditions') return conditionIn(text) === 'schedule' ? requirements(text, statement) : [];
  if (section === 'other') return [];
  const told = isDuty ? [] : dutiesIn(text);
  if (told.length > 0) return duties(told, statement);
  const isItem =
    section === 'duty'
      ? !isAboutEmployer(text) && !/^(?:the|this|you|they)\b/i.test(text)
      : section === 'role' && isDuty;
  return isItem ? duties([text], statement) : [];
}
