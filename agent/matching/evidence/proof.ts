/** Puts a finding's grounds into words: the quote, how it was found, and why it counts as it does. */

import type { Span } from '../../../common/document.ts';
import type { Degree, Via } from '../../../common/screening.ts';
import { endOf, isHeading, keyOf, MOST_ROLES, passagesOf, roleOf, tokensOf } from '../index/packed.ts';
import type { Passage } from '../index/passages.ts';
import { countryName } from '../places/countries.ts';
import { Fluency } from '../requirement/fluency.ts';
import { written } from '../requirement/requirement.ts';
import type { Resume } from '../score/assessment.ts';
import type { Career } from './career.ts';
import type { Wording } from './concepts.ts';
import { DEGREE_NAMES, describeChoice, describeMonth, describeYears, listed } from './describe.ts';
import type { DegreeFit, Finding, Grounds, Match } from './finding.ts';
import { expiryOf } from './matches.ts';
import { findQuote } from './quote.ts';
import { standsAt } from './word-order.ts';

export interface Proof {
  via: Via | null;
  span: Span | null;
  reasons: string[];
}

/** A resume with its passages, as they were packed. */
export interface Source extends Resume {
  passages: Passage[];
  career: Career;
}

type Of<Kind extends Grounds['kind']> = Extract<Grounds, { kind: Kind }>;

/** A longer sentence is quoted only where it matters. */
const LONGEST_QUOTE = 260;
const MOST_FURTHER_QUOTES = 3;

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

const DEGREE_REMARKS: Record<DegreeFit, string[]> = {
  fits: [],
  related_subject: ['The subject is a related one, which the ad allows.'],
  unknown_subject: ['The level is met, but the subject is not given: ask.'],
  other_subject: ['The level is met, but not in a subject that the ad names.'],
  under_way: ['The degree is not completed.'],
  accepted: ['The degree is not completed, which the ad allows for.'],
  lower: ['The degree is one level lower.'],
};

export function proofOf({ grounds, status, isDoubted }: Finding, source: Source): Proof {
  switch (grounds.kind) {
    case 'silence':
      return { via: null, span: null, reasons: [] };
    case 'words': {
      const proof = wordsProof(grounds, source);
      return isDoubted ? { ...proof, reasons: ['Mentioned only in passing: ask.'] } : proof;
    }
    case 'years':
      return yearsProof(grounds, status, source);
    case 'claim':
      return {
        via: 'exact',
        span: spanOf(grounds.passage, source),
        reasons: [`The resume claims ${describeYears(grounds.years)}; its dated roles do not show them all.`],
      };
    case 'total':
      return {
        via: 'exact',
        span: grounds.span,
        reasons: [`The resume gives ${describeYears(grounds.years)} in all; not every date could be read.`],
      };
    case 'degree':
      return degreeProof(grounds, source);
    case 'language':
      return languageProof(grounds, source);
    case 'statement':
      return { via: 'exact', span: grounds.span, reasons: [] };
    case 'region':
      return regionProof(grounds, source);
    case 'exclusion':
      return exclusionProof(grounds, source);
    case 'employed':
      return { via: 'exact', span: source.profile.roles[0]?.heading ?? null, reasons: ['Has work experience.'] };
    case 'english':
      return { via: 'implied', span: null, reasons: ['The resume is written in English, and gives no level.'] };
    case 'related':
      return {
        via: status === 'met' ? 'implied' : 'related',
        span: source.profile.sentences[grounds.sentence] ?? null,
        reasons: [
          status === 'met' ? 'The same thing, put another way.' : 'Related work, though not quite what is asked.',
        ],
      };
    case 'corrected':
      return { via: 'user', span: null, reasons: [`From your correction of the ${grounds.what}.`] };
    case 'told':
      return { via: 'user', span: null, reasons: ['From the facts that you entered.'] };
    case 'user':
      return {
        via: 'user',
        span: null,
        reasons: [grounds.status.source === 'corrected' ? 'You set this.' : 'Said on a call.'],
      };
    case 'model':
      return {
        via: 'model',
        span: findQuote(grounds.quote, source.text),
        reasons: ['A language model’s reading of this passage: check it.'],
      };
    case 'all':
      return joined(
        grounds.findings
          .toSorted((a, b) => Number(b.status === status) - Number(a.status === status))
          .map((finding) => proofOf(finding, source)),
        source,
      );
  }
}

/** The passage's whole sentence where that is short enough; for a title, the role's whole heading. */
function spanOf(index: number, { passages, profile, packed }: Source): Span | null {
  const passage = passages[index];
  if (!passage) return null;
  const whole = isHeading(passagesOf(packed)[index] ?? 0)
    ? profile.roles[passage.role]?.heading
    : profile.sentences[passage.sentence];
  // A quote shows no contact details or other personal matter.
  const isFit =
    whole &&
    whole.end - whole.start <= LONGEST_QUOTE &&
    !profile.personal.some(({ start, end }) => start < whole.end && end > whole.start);
  return isFit ? whole : { start: passage.start, end: passage.end };
}

/** The first proof's quote leads; the others' are given among the reasons. */
function joined(proofs: Proof[], { text }: Source): Proof {
  const lead = proofs.find(({ span }) => span !== null) ?? proofs.find(({ via }) => via !== null);
  const further = proofs.flatMap(({ span }) =>
    span && span.start !== lead?.span?.start ? text.slice(span.start, span.end) : [],
  );
  const quotes = [...new Set(further)]
    .slice(0, MOST_FURTHER_QUOTES)
    .map((quote) => `Also: “${quote.replace(/\s+/g, ' ')}”`);
  return {
    via: lead?.via ?? null,
    span: lead?.span ?? null,
    reasons: [...new Set(proofs.flatMap(({ reasons }) => reasons)), ...quotes],
  };
}

function wordsProof({ subject, matches }: Of<'words'>, source: Source): Proof {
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
    return match.status === 'met'
      ? []
      : match.phrase.concepts.filter((_, bit) => !((match.occurrence.concepts >> bit) & 1)).map(({ name }) => name);
  });
  return missing.length === 0
    ? proof
    : { ...proof, reasons: [`Not shown: ${listed([...new Set(missing)], 'and')}.`, ...proof.reasons] };
}

function matchProof(match: Match, source: Source): Proof {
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

/** For each concept that the passage shows, its most direct wording there. */
function wordingsOf({ phrase, occurrence }: Match, { packed }: Source): { name: string; wording: Wording }[] {
  const tokens = tokensOf(packed);
  const [start, end] = [endOf(passagesOf(packed)[occurrence.passage - 1] ?? 0), endOf(occurrence.marks)];
  const occurs = (wording: Wording): boolean =>
    tokens
      .subarray(start, end)
      .some((token, step) => keyOf(token) === wording.keys[0] && standsAt(wording, tokens, start + step));
  return phrase.concepts.flatMap(({ name, wordings }, bit) => {
    const wording = (occurrence.concepts >> bit) & 1 ? wordings.find(occurs) : undefined;
    return wording ? [{ name, wording }] : [];
  });
}

function yearsProof({ asked, years, roles, match }: Of<'years'>, status: Finding['status'], source: Source): Proof {
  const { career, profile } = source;
  const counted = career.roles.flatMap((role, at) => {
    const period = (roles >> at) & 1 ? career.period(role) : null;
    return period
      ? [{ role: profile.roles[at], dates: `${describeMonth(period.first)} to ${describeMonth(period.last)}` }]
      : [];
  });
  const posts = counted.map(({ role, dates }) => `${role?.title}, ${dates}`).join('; ');
  const wanted = `${describeYears(asked.years)} asked`;
  const where = asked.region ? ` (${asked.region.name})` : '';
  const sum =
    status === 'contradicted'
      ? `${describeYears(career.years(roles))} of work in all, against ${wanted}`
      : `${years > 0 ? `${career.isInDoubt ? 'At least ' : ''}${describeYears(years)}` : 'Only related work'}${where}, against ${wanted}`;
  const shown =
    match && roleOf(match.occurrence.marks) >= 0 && years > 0 && status !== 'contradicted'
      ? matchProof(match, source)
      : null;
  return {
    via: 'dates',
    span: shown?.span ?? counted[0]?.role?.heading ?? null,
    reasons: [`${sum}: ${posts}.`, ...(shown?.reasons ?? [])],
  };
}

function degreeProof({ asked, entry, fit }: Of<'degree'>, { profile }: Source): Proof {
  const education = profile.education[entry];
  const held: Degree = education?.degree ?? asked.degree;
  const isHigher = held !== asked.degree && !['lower', 'under_way', 'accepted'].includes(fit);
  const implication = isHigher
    ? [`${DEGREE_NAMES[held]} is above the level asked.`.replace(/^./, (letter) => letter.toUpperCase())]
    : [];
  return {
    via: isHigher ? 'implied' : 'exact',
    span: education?.span ?? null,
    reasons: [...implication, ...DEGREE_REMARKS[fit]],
  };
}

function languageProof({ asked, level, passage }: Of<'language'>, source: Source): Proof {
  const reasons =
    level === Fluency.unstated
      ? ['No level is given.']
      : level < asked.level
        ? ['The level is below the one asked.']
        : [];
  return { via: 'exact', span: spanOf(passage, source), reasons };
}

function regionProof({ roles }: Of<'region'>, { profile }: Source): Proof {
  const there = profile.roles.filter((_, at) => at < MOST_ROLES && (roles >> at) & 1);
  const posts = there.length === 1 ? 'One post' : `${there.length} posts`;
  // The heading that is quoted often names no country.
  const countries = new Set(there.flatMap(({ country }) => (country ? countryName(country) : [])));
  return { via: 'implied', span: there[0]?.heading ?? null, reasons: [`${posts}: ${listed([...countries], 'and')}.`] };
}

function exclusionProof({ whom }: Of<'exclusion'>, { profile }: Source): Proof {
  return { via: 'exact', span: profile.roles[0]?.heading ?? null, reasons: [whyExcluded(whom)] };
}

function whyExcluded(whom: Of<'exclusion'>['whom']): string {
  if (whom?.kind === 'beginner') return 'The resume shows under a year of work.';
  if (whom?.kind === 'employer')
    return `Their latest employer is of a kind that the ad rules out: ${written(whom.subject)}.`;
  if (whom?.kind !== 'trade') return 'Their background is not one that the ad rules out.';
  return `${whom.only ? 'Every' : 'Their latest'} job is of a kind that the ad rules out: ${written(whom.subject)}.`;
}
