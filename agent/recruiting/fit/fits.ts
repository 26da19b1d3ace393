import { basename } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import type { Job, Stated } from '../../../servers/history/contract.ts';
import { readText } from '../../clients/filesystem.ts';
import type { Library } from '../../library/library.ts';
import { documentOf } from '../../library/store/document.ts';
import { NOT_RANKED_REASONS } from '../../library/store/inventory.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { type Context, today } from '../../workspace/context.ts';
import type { Vocabularies } from '../../workspace/vocabularies.ts';
import { briefOf } from '../ranking/brief.ts';
import { type AdBrief, type Fit, type FitCandidate, fitOf } from './fit.ts';
import { checkStated, NOTHING_STATED, withStated } from './stated.ts';

export interface KnownCandidate extends FitCandidate {
  file: string;
  /** Nothing, unless they are the job seeker. */
  stated: Stated;
  /** Equal for as long as their fit to any ad stays the same. */
  version: string;
}

/** Fits one person to jobs, on words alone. Nothing is recorded. */
export interface Fits {
  /** Somebody in the library, by their newest resume. Null when that has gone. */
  person(candidateId: string, options?: { blind: boolean }): Promise<KnownCandidate | null>;
  /** A resume that need not be in the library. */
  file(path: string, stated: Stated): Promise<FitCandidate>;
  /** Null for an ad that gives no criterion. */
  toAd(subject: FitCandidate, ad: JobAd, asOf?: string): Fit | null;
  /** By the criteria of the job's first round, as the user has edited them. */
  toJob(subject: FitCandidate, job: Job): Fit;
}

export function createFits(context: Context, library: Library, vocabularies: Vocabularies): Fits {
  const toBrief = (subject: FitCandidate, brief: AdBrief): Fit => fitOf(subject, brief, vocabularies.current());
  return {
    async person(candidateId, options) {
      const [{ seeker }] = await Promise.all([context.history.call('get_seeker', {}), library.refreshPeople()]);
      const [candidate] = library.find(new Set([candidateId]));
      if (!candidate) return null;
      const document = library.load(candidate.document.hash);
      const stated = seeker?.candidate_id === candidateId ? seeker.stated : NOTHING_STATED;
      const corrections = library.correctionsOf(candidateId);
      return {
        resume: withStated(document, stated, vocabularies.shipped()),
        quotable: document.text,
        owner: options?.blind ? { names: [corrections?.name], file: candidate.file, resume: document } : undefined,
        corrections,
        file: candidate.file,
        stated,
        version: JSON.stringify([document.hash, stated, corrections, vocabularies.synonyms(), today(context)]),
      };
    },
    async file(filepath, stated) {
      const vocabulary = vocabularies.shipped();
      checkStated(stated, vocabulary);
      const read = await readText(context.filesystem, { filepath });
      const document = documentOf(read.facts.hash, read, read.facts, vocabulary);
      if (document.kind !== 'resume')
        throw new UserError('INVALID_ARGUMENT', `${basename(filepath)}: ${NOT_RANKED_REASONS[document.kind]}`);
      return { resume: withStated(document, stated, vocabulary), quotable: read.text };
    },
    toAd: (subject, ad, asOf = today(context)) =>
      ad.criteria.length > 0 ? toBrief(subject, { title: ad.title ?? '', criteria: ad.criteria, ad, asOf }) : null,
    toJob: (subject, job) => toBrief(subject, briefOf(job, null, today(context))),
  };
}
