/** Finds what a note asserts of its person, and leaves out hopes, admitted gaps and talk of the job. */
import cueFile from '../../../data/pitch/cues.txt?raw';
import { Cues } from '../evidence/cues.ts';
import { RESUME_CUES } from '../packing/stance.ts';
import { isActionVerb } from '../text/job-titles.ts';
import type { Token } from '../text/tokeniser.ts';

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
>(cueFile);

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
  if (NOTE_CUES.lengthAt('opening', sentence, at) > 0) return !isObjectOfAdmission(sentence, at);
  const isLinked = sentence[at - 1]?.word === 'and' || token.before === 'comma' || token.before === 'line';
  const isVerb = NOTE_CUES.has('verb', token) || (isActionVerb(token.word) && !NOTE_CUES.has('hope', token));
  return isLinked && (isVerb || /^\d/.test(token.word));
}

/** The "me" of "new to me". */
function isObjectOfAdmission(sentence: Token[], at: number): boolean {
  return NOTE_CUES.lengthAt('admission', sentence, at - 2) > 2;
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
function isAboutTheJob(clause: Token[]): boolean {
  const subject = clause.findIndex((token) => !['and', 'but', 'while', 'because', 'since'].includes(token.word));
  return NOTE_CUES.lengthAt('job', clause, subject) > 0;
}

function claimIn(clause: Token[]): Token[] {
  if (NOTE_CUES.occursIn('admission', clause)) return [];
  const end = clause.findIndex((_, at) => stopsClaiming(clause, at));
  return end < 0 ? clause : clause.slice(0, end);
}

/** The clauses of one sentence that say something of the person. In the `Gaps:` line, a bare list is what is missing. */
export function claimsIn(sentence: Token[], isAmongGaps: boolean): Token[][] {
  const adopts = NOTE_CUES.occursIn('adoption', sentence);
  const clauses = cutAt(sentence, (token, at) => opensClause(sentence, token, at));
  const opensPlainly = ([first]: Token[]): boolean => NOTE_CUES.has('opening', first) || NOTE_CUES.has('verb', first);
  return clauses
    .filter((clause) => (adopts || !isAboutTheJob(clause)) && (!isAmongGaps || opensPlainly(clause)))
    .map(claimIn)
    .filter((claim) => claim.length > 0);
}
