/** What a sentence says of each of its words: that the person has it, lacks it, is studying it, or that it is somebody else's. */
import cueFile from '../../../data/evidence/cues.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import type { Reach } from '../requirement/wording.ts';
import { Cues } from '../vocabulary/cues.ts';
import { Stance } from './packed.ts';

export const RESUME_CUES = new Cues<
  | 'denial'
  | 'exclusion'
  | 'past'
  | 'attendant'
  | 'learner'
  | 'towards'
  | 'group'
  | 'possession'
  | 'study'
  | 'application'
  | 'wish'
  | 'lapse'
  | 'renewal'
  | 'progress'
  | 'absence'
  | 'expiry'
  | 'turn'
  | 'credential'
  | 'holding'
  | 'issuer'
  | 'detail'
  | 'company'
  | 'people'
  | 'doer'
  | 'outsourced'
  | 'doneBy'
  | 'outsider'
  | 'self'
  | 'heading'
  | 'aim'
  | 'record'
  | 'taught'
  | 'lesson'
  | 'studies'
  | 'visit'
  | 'blurb'
  | 'aboutEmployer'
>(cueFile);

/** "Recruited 45 senior Java backend developers" is about as far as a cue stands from its people. */
const PEOPLE_WITHIN = 6;
/** A cue runs on past a comma only into a list: "no experience with Docker, Helm or Kubernetes". */
const LIST_ITEM_WORDS = 3;
const LONGEST_REACH = 16;
const TITLE_WORDS = 4;
const NUMBER = /\d/;
const OF_SELF = new Set(['ive', 'im', 'have', 'has', 'am', 'do', 'does', 'currently', 'still', 'and']);
const AUXILIARIES = new Set(['was', 'were', 'is', 'are']);
const BACK_REFERENCES = new Set(['it', 'they', 'that', 'which']);
const LINKS = new Set(['and', 'or', 'the', 'a', 'an', 'other', 'our']);

/** A stance for each token of one sentence. `aboutCredentials` says that it lists licences or certificates. */
export function stancesOf(tokens: readonly Token[], aboutCredentials: boolean): Stance[] {
  const stances: Stance[] = tokens.map(() => Stance.held);
  const mark = (stance: Stance, reach: Reach | null): void => {
    if (reach) stances.fill(stance, reach.from, reach.to);
  };
  tokens.forEach((token, at) => {
    if (!RESUME_CUES.mayStartAt(token)) return;
    if (stances[at] === Stance.held) {
      mark(Stance.others, otherPeople(tokens, at));
      mark(Stance.others, otherGroup(tokens, at));
      mark(Stance.self, ownPost(tokens, at));
    }
    mark(Stance.wished, after('doer', tokens, at) ?? leftToOthers(tokens, at));
    mark(Stance.wished, after('wish', tokens, at) ?? after('exclusion', tokens, at) ?? bareNot(tokens, at));
    if (aboutCredentials) mark(Stance.wished, after('past', tokens, at));
    mark(Stance.pending, after('study', tokens, at));
    if (aboutCredentials) mark(Stance.pending, after('application', tokens, at));
    const denial = after('denial', tokens, at) ?? bareNo(tokens, at);
    if (denial) mark(speaksOfSelf(tokens, at) ? Stance.denied : Stance.wished, denial);
    mark(Stance.denied, remarkedOn('absence', tokens, at, false));
    mark(Stance.pending, remarkedOn('progress', tokens, at, aboutCredentials));
    const lapse = remarkedOn('lapse', tokens, at, aboutCredentials);
    if (lapse && !isRenewed(tokens, at) && !isNegated(tokens, at)) mark(Stance.lapsed, lapse);
  });
  return stances;
}

/** What a remark at `at` is about: in "BLS, ACLS, Ohio (expired 2024)", from "ACLS" on. */
export function subjectOf(tokens: readonly Token[], at: number): Reach {
  let from = itemStart(tokens, at);
  let end = at;
  while (tokens[from]?.before !== 'stop' && from > 0 && isDetail(tokens.slice(from, end))) {
    end = from;
    from = itemStart(tokens, from - 1);
  }
  return { from, to: at };
}

function after(
  list: 'wish' | 'doer' | 'exclusion' | 'past' | 'study' | 'application' | 'denial',
  tokens: readonly Token[],
  at: number,
): Reach | null {
  const length = RESUME_CUES.lengthAt(list, tokens, at);
  return length === 0 ? null : { from: at, to: clauseEnd(tokens, at + length) };
}

/** "I have no experience of Excel"; but not "trained staff who had no experience of Excel". A denial can block. */
function speaksOfSelf(tokens: readonly Token[], at: number): boolean {
  const opening = tokens.slice(itemStart(tokens, at), at);
  const turn = opening.findLastIndex((token) => token.word === 'i' || RESUME_CUES.has('turn', token));
  return opening.slice(turn + 1).every(({ word }) => OF_SELF.has(word));
}

/** "No Kubernetes experience" and "no CDL"; but not "with no unplanned downtime". */
function bareNo(tokens: readonly Token[], at: number): Reach | null {
  if (tokens[at]?.word !== 'no' || tokens[at + 1]?.before !== 'space') return null;
  const item = tokens.slice(at + 1, itemEnd(tokens, at));
  const possession = item.slice(0, TITLE_WORDS).findIndex((token) => RESUME_CUES.has('possession', token));
  if (possession >= 0) return { from: at, to: at + possession + 2 };
  return item.length === 1 && itemStart(tokens, at) === at ? { from: at, to: at + 2 } : null;
}

/** "Built reports in Excel, not Tableau"; but not "not only Tableau". */
function bareNot(tokens: readonly Token[], at: number): Reach | null {
  if (tokens[at]?.word !== 'not' || itemStart(tokens, at) !== at) return null;
  const to = itemEnd(tokens, at);
  const isNames = tokens.slice(at + 1, to).every((token) => token.letterCase !== 'lower');
  return isNames && at > 0 && tokens[at]?.letterCase === 'lower' ? { from: at, to } : null;
}

/** In ordinary prose a remark must stand apart, or "removed expired stock" would be one. */
function remarkedOn(
  list: 'lapse' | 'progress' | 'absence',
  tokens: readonly Token[],
  at: number,
  aboutCredentials: boolean,
): Reach | null {
  const length = RESUME_CUES.lengthAt(list, tokens, at);
  if (length === 0) return null;
  const end = itemEnd(tokens, at);
  const endsItem = isDetail(tokens.slice(at + length, end));
  const opensItem = isDetail(tokens.slice(itemStart(tokens, at), at));
  if (tokens[at]?.before === 'stop' && at === 0) {
    return aboutCredentials ? { from: at, to: clauseEnd(tokens, at + length) } : null;
  }
  const isSet = opensItem && endsItem;
  if (list === 'lapse') {
    const follower = tokens[at + length];
    if (!(endsItem || (aboutCredentials && (opensItem || (follower && isDetail([follower])))))) return null;
  } else if (list === 'absence') {
    if (!(length > 1 ? endsItem : isSet)) return null;
  } else if (aboutCredentials && tokens[at]?.word !== 'learning') {
    if (!(endsItem || opensItem || length > 1)) return null;
    // "Machine learning" and "successful candidate" end an item too.
  } else if (!(isSet || (endsItem && isExamLevel(tokens, at)))) return null;
  return { from: subjectOf(tokens, tokens[at]?.before === 'stop' ? at - 1 : at).from, to: end };
}

/** "CFA Level II candidate", "CPA candidate". */
function isExamLevel(tokens: readonly Token[], at: number): boolean {
  const previous = tokens[at - 1];
  if (!previous || !['candidate', 'student', 'eligible'].includes(tokens[at]?.word ?? '')) return false;
  return previous.letterCase === 'upper' || (itemStart(tokens, at) === at - 1 && previous.word.length <= 'acca'.length);
}

/** "Expired 2020, renewed 2024"; but not "expired 2020, not renewed". */
function isRenewed(tokens: readonly Token[], at: number): boolean {
  const rest = tokens.slice(at, at + LONGEST_REACH / 2);
  return rest.some((token, step) => RESUME_CUES.has('renewal', token) && !isNegated(tokens, at + step));
}

/** "Has not been renewed", "never suspended or revoked". */
function isNegated(tokens: readonly Token[], at: number): boolean {
  const before = tokens.slice(Math.max(itemStart(tokens, at), at - LIST_ITEM_WORDS), at);
  return before.some(({ word }) => word === 'not' || word === 'never');
}

/** "Recruited 45 Java developers"; and what they do, in "for attorneys taking depositions". */
function otherPeople(tokens: readonly Token[], at: number): Reach | null {
  const length = RESUME_CUES.lengthAt('company', tokens, at);
  if (length === 0) return null;
  const from = at + length;
  for (let next = from; next < from + PEOPLE_WITHIN; next++) {
    const token = tokens[next];
    if (!token || token.before === 'stop' || token.before === 'bracket') return null;
    if (RESUME_CUES.has('people', token)) {
      const follower = tokens[next + 1];
      const isTheirDoing = follower?.before === 'space' && (follower.word === 'who' || isParticiple(follower));
      return { from, to: isTheirDoing ? itemEnd(tokens, next) : next + 1 };
    }
    if (token.isStopWord && !LINKS.has(token.word)) return null;
    // "Managed payroll and trained supervisors" says two things.
    if (next > from && LINKS.has(tokens[next - 1]?.word ?? '') && token.word.endsWith('ed')) return null;
  }
  return null;
}

/** "Passed invoices to the accounting department", "reported to management". */
function otherGroup(tokens: readonly Token[], at: number): Reach | null {
  if (!RESUME_CUES.has('towards', tokens[at]) || /^(?:promoted|transferred|moved)$/.test(tokens[at - 1]?.word ?? '')) {
    return null;
  }
  const from = tokens[at + 1]?.word === 'the' || tokens[at + 1]?.word === 'our' ? at + 2 : at + 1;
  const words = tokens.slice(from, Math.min(from + LIST_ITEM_WORDS, itemEnd(tokens, at)));
  const end = words.findIndex((token) => token.isStopWord || RESUME_CUES.has('group', token));
  const group = words[end];
  if (!group || group.isStopWord) return null;
  // "To train staff" is the person's doing, and "with risk management" is no group.
  const isBare = from === at + 1 && end > 0;
  const isWork = (end > 0 && /^(?:management|leadership)$/.test(group.word)) || (isBare && tokens[at]?.word === 'to');
  return isWork ? null : { from, to: from + end + 1 };
}

/** "Payroll was outsourced", "SAP was handled by another team"; but not "audited work done by contractors". */
function leftToOthers(tokens: readonly Token[], at: number): Reach | null {
  const length = AUXILIARIES.has(tokens[at - 1]?.word ?? '') ? RESUME_CUES.lengthAt('doneBy', tokens, at) : 0;
  const isTheirs = length > 0 && RESUME_CUES.occursIn('outsider', tokens.slice(at + length, at + length + 2));
  if (!isTheirs && RESUME_CUES.lengthAt('outsourced', tokens, at) === 0) return null;
  const from = itemStart(tokens, at);
  // In "ran payroll until it was outsourced", the work was the person's first.
  return at - from <= TITLE_WORDS && !tokens.slice(from, at).some(({ word }) => BACK_REFERENCES.has(word))
    ? { from, to: at }
    : null;
}

function isParticiple({ word }: Token): boolean {
  return word.endsWith('ing') && !['using', 'including', 'regarding', 'during', 'utilizing', 'ensuring'].includes(word);
}

function ownPost(tokens: readonly Token[], at: number): Reach | null {
  const length = RESUME_CUES.lengthAt('self', tokens, at);
  if (length === 0 || tokens[at - 1]?.word === 'such' || tokens[at - 1]?.word === 'well') return null;
  const from = at + length;
  let to = from;
  while (to < Math.min(from + TITLE_WORDS, itemEnd(tokens, at)) && !tokens[to]?.isStopWord) to++;
  return { from, to };
}

function isDetail(tokens: readonly Token[]): boolean {
  if (RESUME_CUES.occursIn('credential', tokens)) return false;
  return (
    RESUME_CUES.occursIn('issuer', tokens) ||
    tokens.every((token) => token.isStopWord || NUMBER.test(token.word) || RESUME_CUES.has('detail', token))
  );
}

function opensItem(token: Token | undefined): boolean {
  return token === undefined || token.before === 'comma' || token.before === 'bracket' || token.before === 'stop';
}

function itemStart(tokens: readonly Token[], at: number): number {
  let start = at;
  while (start > Math.max(0, at - LONGEST_REACH) && !opensItem(tokens[start])) start--;
  return start;
}

function itemEnd(tokens: readonly Token[], at: number): number {
  let end = at + 1;
  while (end < at + LONGEST_REACH && !opensItem(tokens[end])) end++;
  return end;
}

function clauseEnd(tokens: readonly Token[], from: number): number {
  for (let at = from; at < from + LONGEST_REACH; at++) {
    const token = tokens[at];
    if (!token || token.before === 'stop' || RESUME_CUES.has('turn', token)) return at;
    if (at > from && opensItem(token) && !continuesList(tokens.slice(at, itemEnd(tokens, at)))) return at;
    // "Seeking a post where I can use my Python skills" claims them.
    if (['my', 'where', 'utilizing', 'utilize', 'using'].includes(token.word) && at > from + 1) return at;
  }
  return from + LONGEST_REACH;
}

function continuesList(item: readonly Token[]): boolean {
  const words = item.filter((token) => !LINKS.has(token.word));
  return words.length <= LIST_ITEM_WORDS && !words.some((token) => token.isStopWord || token.word.endsWith('ed'));
}
