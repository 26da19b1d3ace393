/** The proof of a criterion that was judged by its words: where they stand, and which of them are lacking. */

import { endOf, keyOf, passagesOf, tokensOf } from '../index/packed.ts';
import type { Concept, Wording } from './concepts.ts';
import { describeChoice, describeMonth, listed } from './describe.ts';
import type { Grounds, Match } from './finding.ts';
import { expiryOf } from './matches.ts';
import { joined, type Proof, type Source, spanOf } from './quoting.ts';
import { standsAt } from './word-order.ts';

const REMARKS: Record<NonNullable<Match['remark']>, string> = {
  listed: 'Listed among their skills.',
  studied: 'Learnt in a course or in studies.',
  unpractised: 'Shown in studies, a course or interests, not in work.',
  outside_work: 'Mentioned, but not as part of any job.',
  no_level: 'Mentioned, with nothing to show an advanced level.',
  no_post: 'Mentioned, but not as a post that they held.',
  pending: 'Under way, not yet held.',
  lapsed: 'The resume says that it is no longer in force.',
  denied: 'The resume says that this is lacking.',
  outdated: 'It may have been renewed since: ask.',
};

export function wordsProof({ subject, matches }: Extract<Grounds, { kind: 'words' }>, source: Source): Proof {
  const found = subject.flatMap(({ weight }, at) => {
    const match = matches[at];
    return match
      ? [{ match, force: match.status === 'contradicted' ? Number.POSITIVE_INFINITY : weight * match.credit }]
      : [];
  });
  const forceOf = ({ occurrence }: Match): number =>
    found.reduce((sum, { match, force }) => (match.occurrence.passage === occurrence.passage ? sum + force : sum), 0);
  const ordered = found.map(({ match }) => match).sort((a, b) => forceOf(b) - forceOf(a) || 0);
  const proof = joined(
    ordered.map((match) => matchProof(match, source)),
    source,
  );
  const missing = subject.flatMap((choice, at) => {
    const match = matches[at];
    if (!match) return [describeChoice(choice)];
    const lacking = match.phrase.concepts.filter((_, bit) => !((match.occurrence.concepts >> bit) & 1));
    if (match.status === 'met') return [];
    // A word that another quote has is lacking only beside the rest.
    const isQuoted = (concept: Concept): boolean =>
      ordered.some(({ occurrence }) => wordingIn(occurrence.passage, concept, source));
    return lacking.some(isQuoted)
      ? [describeChoice({ ...choice, phrases: [match.phrase] })]
      : lacking.map(({ name }) => name);
  });
  return missing.length === 0
    ? proof
    : { ...proof, reasons: [`Not shown: ${listed([...new Set(missing)], 'and')}.`, ...proof.reasons] };
}

export function matchProof(match: Match, source: Source): Proof {
  const found = wordingsOf(match, source);
  const implied = found.filter(({ wording }) => wording.via === 'implied');
  const via = implied.length > 0 ? 'implied' : found.some(({ wording }) => wording.via === 'alias') ? 'alias' : 'exact';
  const expiry = match.remark === 'outdated' ? expiryOf(match.occurrence, source) : null;
  const reasons = [
    ...implied.map(
      ({ wording, name }) => `${wording.name.charAt(0).toUpperCase()}${wording.name.slice(1)} implies ${name}.`,
    ),
    ...(expiry === null ? [] : [`It ran to ${describeMonth(expiry)}.`]),
    ...(match.remark ? [REMARKS[match.remark]] : []),
  ];
  return { via, span: spanOf(match.occurrence.passage, source), reasons };
}

/** The most direct of the concept's wordings that the passage has. */
function wordingIn(passage: number, { wordings }: Concept, { packed }: Source): Wording | undefined {
  const tokens = tokensOf(packed);
  const [start = 0, end = 0] = [passage - 1, passage].map((at) => endOf(passagesOf(packed)[at] ?? 0));
  return wordings.find((wording) =>
    tokens
      .subarray(start, end)
      .some((token, step) => keyOf(token) === wording.keys[0] && standsAt(wording, tokens, start + step)),
  );
}

function wordingsOf({ phrase, occurrence }: Match, source: Source): { name: string; wording: Wording }[] {
  return phrase.concepts.flatMap((concept, bit) => {
    const wording = (occurrence.concepts >> bit) & 1 ? wordingIn(occurrence.passage, concept, source) : undefined;
    return wording ? [{ name: concept.name, wording }] : [];
  });
}
