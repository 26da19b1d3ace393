/** Lists what looks like a requirement and is no criterion, so that nothing an ad asks for is lost in silence. */
import type { Criterion, Priority } from '../../../common/screening.ts';
import { kindOf } from '../requirement/kind.ts';
import type { Unused } from './ad.ts';
import { asksNothing, isAboutEmployer } from './boilerplate.ts';
import type { Demand } from './demands.ts';
import { soundsLikeRefusal } from './limits.ts';
import { isPersonalField, isPersonalValue } from './personal-fields.ts';
import { isWaived, prioritised } from './priority.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import { distinct, isRepeatOf } from './select.ts';
import { isAnyExperience } from './tenure.ts';
import { conditionIn, isTrait } from './traits.ts';
import { requirementWording, withinLimit, withoutPunctuation } from './wording.ts';
import { LEARNT, opensAsDuty, substanceOf } from './words.ts';

/** In the order in which a recruiter would want to look. */
const REASONS: Unused['reason'][] = ['limit', 'unclear', 'keyword', 'condition', 'interview', 'duty'];
/** Wording by which prose asks for something. */
const INSISTING =
  /\b(?:must|should|ha(?:s|ve) to|needs? (?:to|some\w+)|required|essential|ideally|preferabl[ey]|preferred)\b/i;
/** "Experience" as something that a customer has, or that the job gives. */
const OTHER_EXPERIENCE =
  /\b(?:customer|user|patient|guest|client|member|learning|an?|the|gain\w*|build\w*|grow|develop\w*)(?: \w+)? (?:experience|knowledge|expertise)/i;
/** In words: an item of a list, as against a paragraph. */
const LONGEST_ITEM = 12;

function reasonFor({ use, listed, isKeyword, isDoubtful }: Demand): Unused['reason'] {
  if (use === 'topic') return 'interview';
  if (use === 'condition' || use === 'duty') return use;
  if (isKeyword) return 'keyword';
  return listed && !isDoubtful ? 'limit' : 'unclear';
}

/** A tag that the ad does not ask for in so many words is no must-have. */
function priorityOf({ use, isKeyword }: Demand): Priority {
  if (use === 'nice' || use === 'duty') return use;
  return isKeyword ? 'nice' : 'must';
}

function looksLikeRequirement({ text, section, bulleted, field, isBelowField }: Statement): boolean {
  if (asksNothing(text) || isWaived(text) || conditionIn(text) === 'physical' || /[?!]$/.test(text)) return false;
  if (section === 'unwanted' || soundsLikeRefusal(text)) return true;
  const kind = kindOf(text);
  // One that gave no criterion speaks to agencies.
  if (kind === 'exclusion') return false;
  const isQualification = kind !== 'skill';
  // Below "Nationality", "Filipino" is no language.
  if (field && isPersonalField(field) && isPersonalValue(text)) return false;
  if (field) return isQualification && !/title|position|role|subject|duration|contract|from|to/.test(field);
  if (section === 'other' || section === 'company') return isQualification && INSISTING.test(text);
  if (isAboutEmployer(text)) return INSISTING.test(text);
  const isListed = bulleted || (isBelowField === true && !text.endsWith('.'));
  const isItem = isListed && text.split(' ').length <= LONGEST_ITEM && !opensAsDuty(text);
  const isLearnt = LEARNT.test(text) && !OTHER_EXPERIENCE.test(text);
  return section === 'must' || section === 'nice' || isQualification || isLearnt || isItem || INSISTING.test(text);
}

/** What a sentence that gave nothing would be as a criterion. */
function asDemand({ text, source, section }: Statement): Demand {
  const asked = prioritised(withoutPunctuation(text));
  const [wording = ''] = withinLimit(requirementWording(asked.text));
  return {
    text: section === 'unwanted' ? `Not looking for: ${wording}` : wording,
    use: isTrait(wording) ? 'topic' : (asked.priority ?? (section === 'nice' ? 'nice' : 'must')),
    source,
    weight: 1,
    listed: false,
  };
}

export function unusedIn(statements: Statement[], demands: Demand[], criteria: Criterion[]): Unused[] {
  const read = new Set(demands.map(({ source }) => source));
  const unread = statements.filter(
    (statement) => !read.has(statement.source) && looksLikeRequirement(statement) && !protectedWording(statement.text),
  );
  const used = new Set(criteria.map(({ text }) => text));
  const isRepeat = isRepeatOf(criteria);
  const isNew = (demand: Demand): boolean =>
    !used.has(demand.text) &&
    (substanceOf(demand.text).length > 0 || kindOf(demand.text) !== 'skill') &&
    !isRepeat(demand) &&
    !(isAnyExperience(demand.text) && criteria.some(({ kind }) => kind === 'years')) &&
    !protectedWording(demand.text);
  return distinct([...demands, ...unread.map(asDemand)].filter(isNew))
    .map((demand): Unused => {
      const { text, source } = demand;
      return { text, priority: priorityOf(demand), source, reason: reasonFor(demand) };
    })
    .sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
}
