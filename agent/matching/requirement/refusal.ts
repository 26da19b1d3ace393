/** The grammar of turning people away: which words of a sentence name them. */
import cueFile from '../../../data/requirement/exclusions.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { Cues } from '../vocabulary/cues.ts';

type Verbs = 'wanting' | 'taking' | 'suiting' | 'admitted';
type Asides = 'auxiliary' | 'courtesy' | 'having' | 'coming' | 'reason' | 'only';
export const REFUSAL_CUES = new Cues<
  Verbs | Asides | 'negation' | 'refusal' | 'denial' | 'dismissal' | 'lacking' | 'people' | 'beginner'
>(cueFile);
const CUES = REFUSAL_CUES;

/** In words: "the site director won't consider…". */
const LONGEST_SUBJECT = 5;
/** After these, a verb is no longer the sentence's own. */
const SUBORDINATE = new Set(['who', 'that', 'which', 'if', 'when', 'you']);

const MODALS = new Set(['will', 'would', 'do', 'does', 'must', 'should', 'can', 'need']);

interface Verb {
  list: Verbs;
  end: number;
}

export interface TurnedAway {
  tokens: Token[];
  /** The wording can be nothing but a refusal. Otherwise it is one only if these tokens name people. */
  isPlain: boolean;
  /** It speaks of applying, so what it names is said of applicants. */
  isOfPeople?: boolean;
}

/** Each way in which the tokens may be read as a refusal. */
export function refusalsIn(tokens: Token[]): TurnedAway[] {
  return [afterRefusal(tokens), beforeDismissal(tokens)].flatMap((reading) => reading ?? []);
}

/** The first verb of these lists from `at`, past any auxiliaries. */
function verbFrom(tokens: Token[], from: number, lists: Verbs[]): Verb | null {
  for (let at = from; ; at++) {
    const [found] = lists
      .map((list) => ({ list, end: at + CUES.lengthAt(list, tokens, at) }))
      .sort((a, b) => b.end - a.end);
    if (found && found.end > at) return found;
    if (!CUES.has('auxiliary', tokens[at])) return null;
  }
}

/** After "must not": "be a fresher" and "come from a bank", unlike "manage engineers" and "be managing engineers". */
function saysWhoTheyAre(tokens: Token[]): boolean {
  const [verb, next] = tokens;
  return CUES.has('coming', verb) || (verb?.word === 'be' && !/(?:ing|ed)$/.test(next?.word ?? ''));
}

/** "Please don't bother sending…", "steer clear of…", "no…" */
function afterRefusal(tokens: Token[]): TurnedAway | null {
  const start = tokens.findIndex((token) => !CUES.has('courtesy', token) && !CUES.has('auxiliary', token));
  const negation = tokens.findIndex((_, at) => CUES.lengthAt('negation', tokens, at) > 0);
  const subject = tokens.slice(start, Math.max(negation, start));
  const isOwnVerb =
    negation >= 0 &&
    subject.length <= LONGEST_SUBJECT &&
    !tokens
      .slice(start, negation + 1)
      .some(({ word, before }, at) => SUBORDINATE.has(word) || (at > 0 && before === 'comma'));
  const verbAt = (at: number): Verb | null => verbFrom(tokens, at, ['wanting', 'taking']);
  const verb = isOwnVerb ? verbAt(negation + CUES.lengthAt('negation', tokens, negation)) : null;
  if (verb && (subject.length === 0 || verb.list === 'wanting')) {
    // "…want to see", but not "…want to waste your time".
    const next = tokens[verb.end]?.word === 'to' || verb.list === 'wanting' ? verbAt(verb.end) : null;
    const end = next?.end ?? verb.end;
    const isPlain = subject.length === 0 && (verb.list === 'wanting' || tokens[negation - 1]?.word === 'rather');
    const isOfPeople = tokens[end - 1]?.word === 'apply';
    return tokens[end]?.word === 'to' ? null : { tokens: tokens.slice(end), isPlain, isOfPeople };
  }
  const refusal = CUES.lengthAt('refusal', tokens, start);
  const isVerbal =
    CUES.has('negation', tokens[start]) &&
    (/nt$/.test(tokens[start]?.word ?? '') || MODALS.has(tokens[start - 1]?.word ?? ''));
  if (isVerbal)
    return saysWhoTheyAre(tokens.slice(start + 1)) ? { tokens: tokens.slice(start + 1), isPlain: false } : null;
  const end = start + (refusal || CUES.lengthAt('denial', tokens, start));
  return end > start && tokens[end]?.before !== 'joined' ? { tokens: tokens.slice(end), isPlain: refusal > 0 } : null;
}

/** "…need not apply", "…are of no use to us", "…will be rejected" */
function beforeDismissal(tokens: Token[]): TurnedAway | null {
  for (let at = 1; at < tokens.length; at++) {
    const negation = CUES.lengthAt('negation', tokens, at);
    const verb = negation > 0 ? verbFrom(tokens, at + negation, ['suiting', 'admitted']) : null;
    const end = verb?.end ?? at + CUES.lengthAt('dismissal', tokens, at);
    const next = tokens[end];
    // "…does not do payroll" has an object of its own.
    const isWhole =
      !next ||
      next.isStopWord ||
      next.before !== 'space' ||
      /^(?:us|please|pls|outright|straight|\w+ly)$/.test(next.word);
    if (end === at || !isWhole) continue;
    const named = tokens.slice(0, tokens.slice(0, at).findLastIndex((token) => !CUES.has('auxiliary', token)) + 1);
    // "Late applications" are no people, and in "work that does not fit" nobody is turned away.
    const isOther = named.some(({ word }) => /^(?:applications?|incomplete|late)$/.test(word));
    if (isOther || SUBORDINATE.has(named.at(-1)?.word ?? '') || CUES.has('negation', named[0])) return null;
    return { tokens: named, isPlain: verb?.list !== 'admitted' };
  }
  return null;
}

/** Of "anyone who hasn't got a licence", the licence. Null when those who are named lack nothing. */
export function lackedAmong(tokens: Token[]): Token[] | null {
  const lengthAt = (at: number): number => {
    const isInClause = tokens.slice(0, at).some(({ word }) => SUBORDINATE.has(word)) || tokens[at - 1]?.word === 'with';
    const isNegation = CUES.has('negation', tokens[at]) || /^ha(?:s|ve)nt$/.test(tokens[at]?.word ?? '');
    return CUES.lengthAt('lacking', tokens, at) || Number(isInClause && isNegation && tokens[at]?.before === 'space');
  };
  const at = tokens.findIndex((_, place) => lengthAt(place) > 0);
  if (at < 0) return null;
  const rest = tokens.slice(at + lengthAt(at));
  return rest.slice(
    Math.max(
      0,
      rest.findIndex((token) => !CUES.has('having', token) && !CUES.has('auxiliary', token)),
    ),
  );
}
