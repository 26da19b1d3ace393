import type { Degree } from '../../../common/screening.ts';
import { MOST_ROLES, roleOf } from '../index/packed.ts';
import { countryName } from '../places/countries.ts';
import { Fluency } from '../requirement/fluency.ts';
import { written } from '../requirement/requirement.ts';
import { DEGREE_NAMES, describeMonth, describeYears, listed } from './describe.ts';
import type { DegreeFit, Finding, Grounds } from './finding.ts';
import { findQuote } from './quote.ts';
import { joined, type Proof, type Source, spanOf } from './quoting.ts';
import { matchProof, wordsProof } from './words-proof.ts';

type Of<Kind extends Grounds['kind']> = Extract<Grounds, { kind: Kind }>;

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
      return latestPostProof(whyExcluded(grounds.whom), source);
    case 'near_exclusion':
      return latestPostProof('Their latest post is close to one that the ad rules out: ask.', source);
    case 'employed':
      return latestPostProof('Has work experience.', source);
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

function latestPostProof(reason: string, { profile }: Source): Proof {
  return { via: 'exact', span: profile.roles[0]?.heading ?? null, reasons: [reason] };
}

function whyExcluded(whom: Of<'exclusion'>['whom']): string {
  if (whom?.kind === 'beginner') return 'The resume shows under a year of work.';
  if (whom?.kind === 'employer')
    return `Their latest employer is of a kind that the ad rules out: ${written(whom.subject)}.`;
  if (whom?.kind !== 'trade') return 'Their background is not one that the ad rules out.';
  return `${whom.only ? 'Every' : 'Their latest'} job is of a kind that the ad rules out: ${written(whom.subject)}.`;
}
