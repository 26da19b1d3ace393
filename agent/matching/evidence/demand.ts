/** Works out what a criterion's wording demands. */
import type { Criterion } from '../../../common/screening.ts';
import type { Token } from '../language/tokeniser.ts';
import { authorisationNeed, languageWays, locationNeed } from './circumstance-needs.ts';
import { clausesOf, tenuresIn } from './clauses.ts';
import type { Lexicon } from './concepts.ts';
import { degreeNeed, lowestDegree } from './degree-need.ts';
import type { Demand, Need } from './need.ts';
import { readSubject } from './subject.ts';
import { AD_CUES } from './wording.ts';

/** Outside a criterion about degrees, "BA" and "high school" may be anything. */
const SURELY_A_DEGREE = /\b(?:(?<!high )degree|diploma|bachelor|ged|ph\.?d|mba|bsn|doctorate)\b/i;

export function readDemand(criterion: Pick<Criterion, 'text' | 'kind' | 'alternatives'>, lexicon: Lexicon): Demand {
  const ways = waysOf(criterion.text, criterion.kind, lexicon);
  if (criterion.kind === 'credential') {
    const skills = ways.flat().flatMap((need) => (need.kind === 'skill' ? need.subject : []));
    for (const phrase of skills.flatMap(({ phrases }) => phrases)) phrase.credential ||= phrase.credentials !== 0;
  }
  const years = ways.flat().find((need) => need.kind === 'years');
  for (const need of criterion.alternatives.flatMap((text) => waysOf(text, 'skill', lexicon))) {
    const [only] = need;
    // Beside "5 years of bookkeeping", "accounts clerk" is another thing to have done for five years.
    if (years && years.subjects.length > 0 && only?.kind === 'skill') years.subjects.push(only.subject);
    else ways.push(need);
  }
  return ways;
}

function waysOf(text: string, kind: Criterion['kind'], lexicon: Lexicon): Demand {
  const tokens = lexicon.vocabulary.tokeniser.tokenise(text);
  if (kind === 'authorisation') return [[authorisationNeed(text, tokens)]];
  if (kind === 'location') return [[locationNeed(text, tokens, lexicon)]];
  const languages = languageWays(tokens, kind);
  if (languages) return languages;
  if (kind === 'duty') return [[{ kind: 'skill', subject: readSubject(text, tokens, lexicon) }]];

  const aboutDegrees = kind === 'degree' || SURELY_A_DEGREE.test(text);
  const ways: Demand = [];
  for (const clause of clausesOf(tokens, aboutDegrees, lexicon)) {
    if (ways.length === 0 || clause.isAlternative) ways.push([]);
    ways.at(-1)?.push(needOf(text, clause.tokens, aboutDegrees, lexicon));
  }
  return ways;
}

function needOf(text: string, tokens: Token[], aboutDegrees: boolean, lexicon: Lexicon): Need {
  const degree = aboutDegrees ? lowestDegree(tokens) : null;
  if (degree) return degreeNeed(text, tokens, degree, lexicon);
  const [duration] = tenuresIn(tokens);
  if (!duration) return { kind: 'skill', subject: readSubject(text, tokens, lexicon) };
  const subject = readSubject(text, tokens.toSpliced(duration.from, duration.to - duration.from), lexicon);
  return {
    kind: 'years',
    years: duration.years,
    subjects: subject.length > 0 ? [subject] : [],
    // "Golf-related" names a line of its own.
    inThisLine: tokens.some((token) => AD_CUES.has('related', token) && token.before !== 'joined'),
  };
}
