import { UserError } from '../../../common/errors.ts';
import type { JobAd } from './ad.ts';
import { isBoilerplate } from './boilerplate.ts';
import { withNotesListed } from './brief.ts';
import { demandsIn } from './demands.ts';
import { authorisationOf, companyEntry, seniorityOf, workplaceOf } from './facts.ts';
import { withImplied } from './implied.ts';
import { withMainList, withUnheadedLists } from './lists.ts';
import { protectedWording } from './protected-wording.ts';
import { redFlagsIn } from './red-flags.ts';
import { statementsOf } from './sections.ts';
import { criteriaFrom, topicsFrom } from './select.ts';
import { sentencesOf } from './sentences.ts';
import { titleOf } from './title.ts';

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
  const sentences = sentencesOf(text);
  const statements = withMainList(statementsOf(sentences));
  const { title, line } = titleOf(sentences, statements);
  const body = withUnheadedLists(withNotesListed(statements, line));
  const demands = withImplied(body.flatMap(demandsIn), statements, title);
  const sources = new Set(
    demands.filter(({ use }) => use !== 'topic' && use !== 'condition').map(({ source }) => source),
  );
  const work = body
    .filter(
      ({ source, section, text }) =>
        (sources.has(source) || section === 'duty') && !isBoilerplate(text) && !protectedWording(text),
    )
    .map(({ text }) => text)
    .join('\n');
  return {
    title,
    company: companyEntry(sentences, statements, title),
    criteria: criteriaFrom(demands, title ?? ''),
    seniority: seniorityOf(title, statements.map(({ text }) => text).join('\n')),
    workplace: workplaceOf(statements),
    authorisation: authorisationOf(sentences),
    topics: topicsFrom(demands),
    redFlags: redFlagsIn(sentences),
    warnings: sentences.flatMap(({ text, source }) => {
      const warning = protectedWording(text);
      return warning ? [{ ...warning, sentence: source }] : [];
    }),
    work,
  };
}
