/** Finds what a note says that its person lacks, and the resume shows. A false denial costs them the job. */
import type { Token } from '../../matching/language/tokeniser.ts';
import { kindOf } from '../../matching/requirement/kind.ts';
import type { ClaimContext } from './checks.ts';
import { clausesOf, cutAt, isAboutTheJob, NOTE_CUES, opensPlainly } from './claims.ts';

const FACTS = ['degree', 'language', 'years'];

/** The "ACLS" of "has no ACLS", of "ACLS is missing" and of "Gaps: ACLS". */
function deniedIn(clause: Token[], isAmongGaps: boolean): Token[] {
  const firstOf = (list: 'denies' | 'absent'): number =>
    clause.findIndex((_, at) => NOTE_CUES.lengthAt(list, clause, at) > 0);
  const [denies, absent] = [firstOf('denies'), firstOf('absent')];
  if (absent > 0 && (denies < 0 || absent <= denies)) {
    const rest = clause.slice(absent + NOTE_CUES.lengthAt('absent', clause, absent));
    if (rest.every((token) => NOTE_CUES.has('around_denied', token))) return clause.slice(0, absent);
  }
  if (denies >= 0) return clause.slice(denies + NOTE_CUES.lengthAt('denies', clause, denies));
  return isAmongGaps && !opensPlainly(clause) ? clause : [];
}

/** Only the whole of a thing counts: "no paediatric ICU" does not deny "ICU". */
function isShown(item: Token[], named: Token[], { facts, vocabulary, written }: ClaimContext): boolean {
  const words = written(named);
  if (FACTS.includes(kindOf(words))) return facts.statusOf(words) === 'met';
  const term = vocabulary.termFor(words);
  if (!term) return false;
  const isCertified = term.kind !== 'credential' && NOTE_CUES.occursIn('certified', item);
  return facts.statusOf(isCertified ? `${words} certification` : words) === 'met';
}

export function falseDenialsIn(sentence: Token[], isAmongGaps: boolean, context: ClaimContext): Token[][] {
  const isNamed = (token: Token): boolean =>
    !NOTE_CUES.has('around_denied', token) && !NOTE_CUES.has('certified', token);
  return clausesOf(sentence)
    .filter((clause) => !isAboutTheJob(clause))
    .map((clause) => deniedIn(clause, isAmongGaps))
    .flatMap((denied) => cutAt(denied, ({ before, word }) => before === 'comma' || ['and', 'or', 'nor'].includes(word)))
    .flatMap((item) => {
      const named = item.slice(item.findIndex(isNamed), item.findLastIndex(isNamed) + 1);
      return named.length > 0 && isShown(item, named, context) ? [named] : [];
    });
}
