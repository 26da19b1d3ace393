/** What a sentence says of each of its words: that the person has it, lacks it, is studying it, or that it is somebody else's. */
import cueFile from '../../../data/evidence/cues.txt?raw';
import { Cues } from '../evidence/cues.ts';
import type { Token } from '../text/tokeniser.ts';
import { Stance } from './packed.ts';

export const RESUME_CUES = new Cues<
  | 'denial'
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
  | 'self'
  | 'heading'
>(cueFile);

/** Tokens `from` up to `to`. */
export interface Reach {
  from: number;
  to: number;
}

/** "Recruited 45 senior Java backend developers" is about as far as a cue stands from its people. */
const PEOPLE_WITHIN = 6;
/** A cue runs on past a comma only into a list: "no experience with Docker, Helm or Kubernetes". */
const LIST_ITEM_WORDS = 3;
const LONGEST_REACH = 16;
const TITLE_WORDS = 4;
const NUMBER = /\d/;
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
      mark(Stance.self, ownPost(tokens, at));
    }
    mark(Stance.wished, after('wish', tokens, at));
    mark(Stance.pending, after('study', tokens, at));
    if (aboutCredentials) mark(Stance.pending, after('application', tokens, at));
    mark(Stance.denied, after('denial', tokens, at) ?? bareNo(tokens, at));
    mark(Stance.denied, remarkedOn('absence', tokens, at, false));
    mark(Stance.pending, remarkedOn('progress', tokens, at, aboutCredentials));
    if (!isRenewed(tokens, at)) mark(Stance.lapsed, remarkedOn('lapse', tokens, at, aboutCredentials));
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

function after(list: 'wish' | 'study' | 'application' | 'denial', tokens: readonly Token[], at: number): Reach | null {
  const length = RESUME_CUES.lengthAt(list, tokens, at);
  return length === 0 ? null : { from: at, to: clauseEnd(tokens, at + length) };
}

/** "No Kubernetes experience" and "no CDL"; but not "with no unplanned downtime". */
function bareNo(tokens: readonly Token[], at: number): Reach | null {
  if (tokens[at]?.word !== 'no' || tokens[at + 1]?.before !== 'space') return null;
  const item = tokens.slice(at + 1, itemEnd(tokens, at));
  const possession = item.slice(0, TITLE_WORDS).findIndex((token) => RESUME_CUES.has('possession', token));
  if (possession >= 0) return { from: at, to: at + possession + 2 };
  return item.length === 1 && itemStart(tokens, at) === at ? { from: at, to: at + 2 } : null;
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
  // "Machine learning" and "successful candidate" end an item too.
  const isPlainWord =
    tokens[at]?.word === 'learning' || (!aboutCredentials && !isExamLevel(tokens, at) && list !== 'lapse');
  if (isPlainWord ? !(opensItem && endsItem) : !(endsItem || (aboutCredentials && opensItem))) return null;
  return { from: subjectOf(tokens, tokens[at]?.before === 'stop' ? at - 1 : at).from, to: end };
}

/** "CFA Level II candidate", "CPA candidate". */
function isExamLevel(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.word === 'candidate' && (tokens[at - 1]?.word.length ?? 0) <= 'acca'.length;
}

/** "Expired 2020, renewed 2024"; but not "expired 2020, not renewed". */
function isRenewed(tokens: readonly Token[], at: number): boolean {
  const rest = tokens.slice(at, at + LONGEST_REACH / 2);
  return rest.some((token, step) => RESUME_CUES.has('renewal', token) && !rest[step - 1]?.isStopWord);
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
