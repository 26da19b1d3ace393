import { UserError } from '../../../common/errors.ts';
import { readableLanguageOf } from '../language/detect.ts';
import type { JobAd } from './ad.ts';
import { pageOf } from './board-page.ts';
import { isBoilerplate } from './boilerplate.ts';
import { isBrief, withNotesListed } from './brief.ts';
import { demandsIn } from './demands.ts';
import { authorisationOf, companyOf, seniorityOf, workplaceOf } from './facts.ts';
import { withImplied } from './implied.ts';
import { withKeywordsMarked } from './keywords.ts';
import { isLimit } from './limits.ts';
import { withMainList, withUnheadedLists } from './lists.ts';
import { protectedWording, withWishWhole } from './protected-wording.ts';
import { redFlagsIn } from './red-flags.ts';
import { type Statement, statementsOf } from './sections.ts';
import { criteriaFrom, topicsFrom } from './select.ts';
import { sentencesOf } from './sentences.ts';
import { withTradeSpeltOut } from './terms.ts';
import { titleOf } from './title.ts';
import { unusedIn } from './unused.ts';
import { warningsIn } from './warnings.ts';

/** In characters: several times the longest real ad. */
export const MAX_AD_LENGTH = 50_000;

export function readAd(text: string): JobAd {
  if (text.length > MAX_AD_LENGTH) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `The job description is longer than ${MAX_AD_LENGTH.toLocaleString('en')} characters. Give one job at a time.`,
    );
  }
  if (text.trim() === '')
    throw new UserError('INVALID_ARGUMENT', 'The job description is empty. Paste the ad, or say what the job needs.');
  const { ad: sentences, summary } = pageOf(sentencesOf(text));
  const summed = summary.map((line): Statement => ({ ...line, section: 'other', field: 'summary', heading: '' }));
  const statements = withMainList(statementsOf(sentences)).map((said) => ({ ...said, text: withWishWhole(said.text) }));
  const { title, line } = titleOf(sentences, statements);
  const worded = statements.map((said) => withTradeSpeltOut(said, title ?? ''));
  const body = withUnheadedLists(withNotesListed(worded, line));
  const demands = withKeywordsMarked(withImplied(body.flatMap(demandsIn), statements, { title, line }), body);
  const criteria = criteriaFrom(demands, title ?? '', isBrief(statements));
  const sources = new Set(
    demands.filter(({ use }) => use !== 'topic' && use !== 'condition').map(({ source }) => source),
  );
  const work = body
    .filter(
      ({ source, section, text }) =>
        (sources.has(source) || section === 'duty') &&
        !isBoilerplate(text) &&
        !protectedWording(text) &&
        !isLimit(text),
    )
    .map(({ text }) => text)
    .join('\n');
  return {
    title,
    company: companyOf(sentences, statements, title),
    language: readableLanguageOf(text),
    criteria,
    unused: unusedIn([...summed, ...body], demands, criteria),
    seniority: seniorityOf(title, statements.map(({ text }) => text).join('\n')),
    workplace: workplaceOf([...summed, ...statements]),
    authorisation: authorisationOf(sentences),
    topics: topicsFrom(demands),
    redFlags: redFlagsIn(sentences),
    warnings: warningsIn([...summary, ...sentences], statements, body),
    work,
  };
}
