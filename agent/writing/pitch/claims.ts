/** Finds what a note asserts of its person, and leaves out hopes, admitted gaps and talk of the job. */
import cueFile from '../../../data/pitch/cues.txt?raw';
import { RESUME_CUES } from '../../matching/index/stance.ts';
import { isActionVerb } from '../../matching/language/job-titles.ts';
import type { Token } from '../../matching/language/tokeniser.ts';
import { Cues } from '../../matching/vocabulary/cues.ts';

export const NOTE_CUES = new Cues<
  | 'hope'
  | 'lack'
  | 'job'
  | 'admission'
  | 'opening'
  | 'verb'
  | 'adoption'
  | 'everything'
  | 'roughly'
  | 'amount'
  | 'after_degree'
  | 'tenure'
  | 'grade'
  | 'theirs'
  | 'fronted'
  | 'possessive'
  | 'link'
  | 'feeling'
  | 'denies'
  | 'absent'
  | 'around_denied'
  | 'certified'
  | 'employed'
  | 'employer'
  | 'studied'
  | 'elsewhere'
  | 'now'
  | 'subject'
  | 'each'
  | 'period'
  | 'change'
>(cueFile);

export const YEAR = /^(?:19|20)\d\d$/;

/** Cuts before each token that `opens` picks. */
export function cutAt(tokens: Token[], opens: (token: Token, at: number) => boolean): Token[][] {
  const pieces: Token[][] = [];
  tokens.forEach((token, at) => {
    if (at === 0 || opens(token, at)) pieces.push([]);
    pieces.at(-1)?.push(token);
  });
  return pieces;
}

function opensClause(sentence: Token[], token: Token, at: number): boolean {
  if (NOTE_CUES.lengthAt('opening', sentence, at) > 0) return !continuesPhrase(sentence, token, at);
  if (NOTE_CUES.has('link', token) && NOTE_CUES.lengthAt('job', sentence, at + 1) > 1) return true;
  if (token.word === 'if') return true;
  const isLinked = sentence[at - 1]?.word === 'and' || token.before === 'comma' || token.before === 'line';
  const isVerb = NOTE_CUES.has('verb', token) || (isActionVerb(token.word) && !NOTE_CUES.has('hope', token));
  return isLinked && (isVerb || /^\d/.test(token.word));
}

/** The "me" of "new to me", the "I" of "Level I", the "as a" of "ten years as a nurse", "since 2018". */
function continuesPhrase(sentence: Token[], { word, before }: Token, at: number): boolean {
  const follows = (list: 'grade' | 'tenure'): boolean => before === 'space' && NOTE_CUES.has(list, sentence[at - 1]);
  return (
    [1, 2, 3].some((back) => NOTE_CUES.lengthAt('admission', sentence, at - back) > back) ||
    (word === 'since' && sentence.slice(at + 1, at + 3).some((token) => YEAR.test(token.word))) ||
    (word === 'i' && follows('grade')) ||
    (word === 'as' && follows('tenure'))
  );
}

/** "No Kubernetes experience"; but not "no stranger to Kubernetes". */
function isBareNo(clause: Token[], at: number): boolean {
  if (clause[at]?.word !== 'no') return false;
  return clause.slice(at + 1, at + 5).some((token) => RESUME_CUES.has('possession', token));
}

function stopsClaiming(clause: Token[], at: number): boolean {
  return (
    NOTE_CUES.lengthAt('hope', clause, at) > 0 ||
    NOTE_CUES.lengthAt('lack', clause, at) > 0 ||
    RESUME_CUES.lengthAt('wish', clause, at) > 0 ||
    RESUME_CUES.lengthAt('denial', clause, at) > 0 ||
    isBareNo(clause, at)
  );
}

/** "Your unit uses CRRT", "and the role calls for Epic". */
export function isAboutTheJob(clause: Token[]): boolean {
  const subject = clause.findIndex((token) => !NOTE_CUES.has('link', token));
  return NOTE_CUES.lengthAt('job', clause, subject) > 0;
}

/** Less the "design system" of "contribute to your design system". */
function withoutTheirs(clause: Token[]): Token[] {
  let isTheirs = false;
  return clause.filter(({ isStopWord, before, word }, at) => {
    const goesOn = isTheirs && !isStopWord && before !== 'comma' && !/^\d/.test(word);
    isTheirs = goesOn || NOTE_CUES.lengthAt('theirs', clause, at - 1) > 0;
    return !isTheirs;
  });
}

/** "GraphQL is something | I would like to explore" */
function isLeftToNext(clause: Token[], next: Token[] = []): boolean {
  const isDefined = clause.some(({ word }) => word === 'is' || word === 'are');
  return isDefined && NOTE_CUES.has('fronted', clause.at(-1)) && next.some((_, at) => stopsClaiming(next, at));
}

function claimIn(clause: Token[]): Token[] {
  if (NOTE_CUES.occursIn('admission', clause)) return [];
  const end = clause.findIndex((_, at) => stopsClaiming(clause, at));
  return withoutTheirs(end < 0 ? clause : clause.slice(0, end));
}

export function clausesOf(sentence: Token[]): Token[][] {
  return cutAt(sentence, (token, at) => opensClause(sentence, token, at));
}

/** With a subject or a verb, and not as an item of a list. */
export function opensPlainly([first]: Token[]): boolean {
  return NOTE_CUES.has('opening', first) || NOTE_CUES.has('verb', first);
}

/** The clauses of one sentence that say something of the person. In the `Gaps:` line, a bare list is what is missing. */
export function claimsIn(sentence: Token[], isAmongGaps: boolean): Token[][] {
  const isDenied = (at: number): boolean => [at + 1, at + 2].some((next) => stopsClaiming(sentence, next));
  const adopts = sentence.some((_, at) => NOTE_CUES.lengthAt('adoption', sentence, at) > 0 && !isDenied(at));
  const clauses = clausesOf(sentence);
  return clauses
    .filter((clause, at) => !isLeftToNext(clause, clauses[at + 1]))
    .filter((clause) => (adopts || !isAboutTheJob(clause)) && (!isAmongGaps || opensPlainly(clause)))
    .map(claimIn)
    .filter((claim) => claim.length > 0);
}
