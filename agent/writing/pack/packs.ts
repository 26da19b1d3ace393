import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { spellingOf, wordsOf } from '../../../common/identity/names.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import { PEOPLE_IN_A_PACK } from '../../../servers/history/contract.ts';
import { orProblem } from '../../library/ingest/reader.ts';
import type { Library } from '../../library/library.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { idOfJobCalled } from '../../recruiting/jobs/called.ts';
import type { Ranker } from '../../recruiting/ranking/ranker.ts';
import { nameOf, type Ranking, reaching, refinedTo } from '../../recruiting/ranking/ranking.ts';
import { reviewOf } from '../../recruiting/ranking/review.ts';
import { type ExportedFile, type PackFormat, slugOf } from '../../recruiting/reports/formats.ts';
import { advancedIn } from '../../recruiting/reports/shortlist.ts';
import { type Context, today } from '../../workspace/context.ts';
import { describeObjections, type Objection, objectionsTo } from '../pitch/guard.ts';
import type { PersonInJob } from '../pitch/pitches.ts';
import { packOf } from './contents.ts';
import { type Reply, readReplies } from './feedback.ts';
import {
  introductionOf,
  labelFor,
  type Named,
  pitchIn,
  type Sources,
  type Subject,
  subjectOf,
  summaryOf,
} from './introduction.ts';
import type { Pack } from './parts.ts';
import { type FeedbackPreview, type Member, previewOf } from './preview.ts';

export interface PackRequest {
  jobId: string;
  /** By default those who were advanced. */
  candidateIds?: string[];
  /** Leaves out the names too. */
  blind?: boolean;
}

export interface PackedPerson extends Named {
  summary: string;
  /** The summary is the user's. */
  isEdited: boolean;
}

/** What a recruiter hands to a client, and the sheet on which the client answers. No file is kept. */
export interface Packs {
  /** The id of the one job that an id, or words of a title or company, fit. */
  findJob(words: string): Promise<string>;
  /** Who would be in the pack, in its order. */
  people(request: PackRequest): Promise<PackedPerson[]>;
  checkSummary(summary: PersonInJob & { text: string }): Promise<Objection[]>;
  /** Keeps it unless the guard objects; null goes back to the drafted one. Returns the id that undoes it. */
  saveSummary(summary: PersonInJob & { text: string | null }): Promise<string>;
  write(request: PackRequest & { format: PackFormat }): Promise<ExportedFile>;
  sheet(request: PackRequest): Promise<ExportedFile>;
  /** Records nothing: `decisions.recordClientViews` does. Null for a workbook that is no feedback sheet. */
  previewFeedback(sheet: { jobId: string; bytes: Uint8Array; blind?: boolean }): Promise<FeedbackPreview | null>;
}

interface Parts {
  library: Library;
  ranker: Ranker;
  vocabulary(): Vocabulary;
}

/** They load when first used. */
const RENDERERS: Record<PackFormat, (pack: Pack) => Promise<Uint8Array>> = {
  pdf: async (pack) => (await import('./pdf.ts')).renderPdf(pack),
  docx: async (pack) => (await import('./docx.ts')).renderDocx(pack),
};

function chosenIn(ranking: Ranking, candidateIds: string[] | undefined): string[] {
  const ids = [...new Set(candidateIds ?? advancedIn(ranking))];
  if (ids.length <= PEOPLE_IN_A_PACK) return ids;
  const problem = `A pack holds at most ${PEOPLE_IN_A_PACK} people, and these are ${ids.length.toLocaleString('en')}.`;
  throw new UserError('INVALID_ARGUMENT', `${problem} Choose some of them.`);
}

function objectionsAgainst(sources: Sources, candidateId: string, text: string): Objection[] {
  if (text.trim() === '') throw new UserError('INVALID_ARGUMENT', 'The summary is empty. Write it first.');
  return objectionsTo(text, pitchIn(sources, reviewOf(sources.library, sources.ranking, candidateId)));
}

/** A newer resume, a correction or other criteria may have taken the ground from under a saved summary. */
function checkSaved({ saved, pitch, label }: Subject): void {
  const [objection] = saved ? objectionsTo(saved, pitch) : [];
  if (!objection) return;
  const advice = 'Reword or reset it on the job’s Client tab.';
  throw new UserError('INVALID_ARGUMENT', `The summary of ${label} no longer holds. ${objection.reason} ${advice}`);
}

export function createPacks(context: Context, { library, ranker, vocabulary }: Parts): Packs {
  const { filesystem, history, events, settings } = context;
  const sourcesOf = async (jobId: string, ids: string[] = []): Promise<Sources> => ({
    library,
    ranking: await refinedTo(await ranker.latest(jobId), { ids }),
    vocabulary: vocabulary(),
  });

  async function gather({ jobId, candidateIds, blind = false }: PackRequest): Promise<[Ranking, Subject[]]> {
    const ids = chosenIn(await ranker.latest(jobId), candidateIds);
    const sources = await sourcesOf(jobId, ids);
    return [sources.ranking, await mapPolitely(ids, (id) => subjectOf(sources, id, blind))];
  }

  async function gatherSome(request: PackRequest): Promise<[Ranking, Subject[]]> {
    const [ranking, subjects] = await gather(request);
    if (subjects.length > 0) return [ranking, subjects];
    const problem = `Nobody has been advanced in ${ranking.job.title} yet.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Advance some people, or choose who is in the pack.`);
  }

  async function membersFor(ranking: Ranking, { name, reference }: Reply, blind: boolean): Promise<Member[]> {
    const given = reference?.candidateId ?? /\bC-\d+$/.exec(name)?.[0];
    // They may have been merged with another record since the sheet went out.
    const found = given && (await orProblem(history.call('get_candidate', { candidate_id: given })));
    const known = found && 'candidate' in found ? found.candidate : null;
    const spelling = spellingOf(wordsOf(name));
    const isMeant = (id: string, own: string | null): boolean =>
      given ? id === known?.id : own !== null && spellingOf(wordsOf(own)) === spelling;
    const { people } = await reaching(ranking, { ids: known ? [known.id] : [] });
    return people.flatMap((person) => {
      const [{ id, document }, own] = [person.candidate, nameOf(person)];
      if (!isMeant(id, own)) return [];
      const names = [own, document.name, known?.name].flatMap((one) => one ?? []);
      const earlier = ranking.applications.get(id)?.client_view ?? null;
      return { id, names, label: labelFor(id, blind ? null : own), earlier };
    });
  }

  const fileName = (kind: string, { job }: Ranking, extension: string): string =>
    `${slugOf(job.title)}-${kind}-${today(context)}.${extension}`;

  return {
    findJob: async (words) => idOfJobCalled((await history.call('search_jobs', {})).jobs, words),
    async people(request) {
      const [, subjects] = await gather(request);
      return mapPolitely(subjects, (subject) => {
        const { id, label, post, saved } = subject;
        // What the user wrote is theirs to edit whole, even where the pack leaves a number out of it.
        return { id, label, post, summary: (!request.blind && saved) || summaryOf(subject), isEdited: saved !== null };
      });
    },
    checkSummary: async ({ jobId, candidateId, text }) =>
      objectionsAgainst(await sourcesOf(jobId, [candidateId]), candidateId, text),
    async saveSummary({ jobId, candidateId, text }) {
      const objections =
        text === null ? [] : objectionsAgainst(await sourcesOf(jobId, [candidateId]), candidateId, text);
      if (objections.length > 0) throw new UserError('INVALID_ARGUMENT', describeObjections(objections));
      const about = { key: randomUUID(), job_id: jobId, candidate_id: candidateId };
      const { action_id } = await history.call('save_summary', { ...about, text });
      events.emit({ type: 'jobs' });
      return action_id;
    },
    async write({ format, ...request }) {
      const [ranking, subjects] = await gatherSome(request);
      subjects.forEach(checkSaved);
      const people = await mapPolitely(subjects, introductionOf);
      const pack = packOf({ job: ranking.job, day: today(context), agency: settings.read(), people });
      return { name: fileName('shortlist', ranking, format), bytes: await RENDERERS[format](pack) };
    },
    async sheet(request) {
      const [[ranking, subjects], { renderSheet }] = await Promise.all([gatherSome(request), import('./sheet.ts')]);
      const bytes = await renderSheet(ranking.job, settings.read().agency_name, subjects);
      return { name: fileName('feedback', ranking, 'xlsx'), bytes };
    },
    async previewFeedback({ jobId, bytes, blind = false }) {
      const replies = await readReplies(filesystem, bytes);
      if (!replies) return null;
      const ranking = await ranker.latest(jobId);
      return previewOf(ranking.job.id, replies, (reply) => membersFor(ranking, reply, blind));
    },
  };
}
