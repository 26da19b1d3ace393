/** Finds what a note puts in the wrong post: the resume has the words, but under another employer, or of a school. */
import type { Token } from '../../matching/language/tokeniser.ts';
import { forceOf } from '../../matching/requirement/wording.ts';
import type { ClaimContext } from './checks.ts';
import { NOTE_CUES } from './claims.ts';

/** "At Harlow | she ran payroll" is one claim. */
function withFrontedPlaces(claims: Token[][], { facts }: ClaimContext): Token[][] {
  const isPlace = (claim: Token[] = []): boolean =>
    claim[0]?.word === 'at' &&
    claim.slice(1).every(({ letterCase, isStopWord }) => letterCase !== 'lower' || isStopWord) &&
    facts.postsAt(claim).length > 0;
  return claims.map((claim, at) => (isPlace(claims[at - 1]) ? [...(claims[at - 1] ?? []), ...claim] : claim));
}

/** "Worked at Eastfield College", of somebody who studied there. */
function schoolsAsEmployers(claim: Token[], { facts }: ClaimContext): Token[] {
  if (!NOTE_CUES.occursIn('employed', claim) || NOTE_CUES.occursIn('studied', claim)) return [];
  return claim.filter(
    ({ key, letterCase }, at) =>
      letterCase === 'title' &&
      NOTE_CUES.has('employer', claim[at - 1]) &&
      facts.schoolWords.has(key) &&
      !facts.posts.some(({ words }) => words.has(key)),
  );
}

function misplacedIn(claim: Token[], context: ClaimContext): Token[] {
  const { facts, vocabulary } = context;
  const named = facts.postsAt(claim);
  if (named.length === 0) return schoolsAsEmployers(claim, context);
  if (NOTE_CUES.occursIn('elsewhere', claim)) return [];
  const isElsewhere = ({ key }: Token): boolean =>
    !named.some(({ words }) => words.has(key)) && facts.posts.some(({ words }) => words.has(key));
  const terms = vocabulary.find(claim).flatMap(({ from, to }) => claim.slice(from, to));
  const hasLeft = named.every(({ role }) => role.end !== null);
  return claim.filter(
    (token) =>
      (hasLeft && NOTE_CUES.has('now', token)) ||
      (isElsewhere(token) && (/^\d/.test(token.word) || (terms.includes(token) && forceOf(token) === 'specific'))),
  );
}

export function inWrongPost(claims: Token[][], context: ClaimContext): Token[] {
  return withFrontedPlaces(claims, context).flatMap((claim) => misplacedIn(claim, context));
}
