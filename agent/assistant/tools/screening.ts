/** The writes that move a job through the matching graph, as the buttons do. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { adOf } from '../../matching/job/recent-ads.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { skippedIn, tellSkipped } from './decisions.ts';
import { Shortlist, shortlistOf, tellShortlist } from './ranking.ts';
import { bullets, JobLabel, lines, tellJob } from './shapes.ts';
import { writingTool } from './tool.ts';
import { CandidateRef, candidatesOf, JobRef, jobToChange } from './tool-context.ts';

const USUAL_ROUND = 10;
const NAMED_IN_A_PROPOSAL = 20;

export const matchJob = writingTool({
  name: 'match_job',
  description:
    "Makes a job of an ad and ranks the library's resumes for it. Leave job_text out when the user pasted the ad.",
  approval: 'unless_asked',
  input: z.object({ job_text: z.string().optional() }),
  plan: z.object({ text: z.string() }),
  output: z.object({ ranking: Shortlist, ignored: z.array(z.object({ quote: z.string(), reason: z.string() })) }),
  async propose({ job_text }, { agent, pastedAd }) {
    const text = pastedAd ?? job_text;
    if (!text) throw new UserError('INVALID_ARGUMENT', 'Say "match this job:" and paste the ad after it.');
    if (agent.library.folders().length === 0) {
      throw new UserError(
        'NOT_FOUND',
        'The library is empty. Drop a folder of resumes on the window, or run plainsift match.',
      );
    }
    return {
      summary: `Start a job for ${adOf(text).title ?? 'this ad'}, and rank the library for it.`,
      plan: { text },
    };
  },
  async write({ text }, context) {
    const outcome = await context.agent.screening.match({
      text,
      folders: [],
      must: [],
      embeddings: context.usesMeaning,
      leadersSuffice: true,
    });
    if (outcome.status === 'needs_clarification') throw new UserError('NO_TEXT', outcome.question);
    const ignored = outcome.ranking.brief.ad.warnings.map(({ sentence, reason }) => ({ quote: sentence, reason }));
    return { ranking: await shortlistOf(context, outcome.ranking.job), ignored };
  },
  tell: ({ ranking, ignored }) =>
    lines(
      tellShortlist(ranking),
      bullets(
        'Left out of the score',
        ignored.map(({ quote, reason }) => `“${quote}” ${reason}`),
      ),
    ),
});

export const updateRanking = writingTool({
  name: 'update_ranking',
  description: "Reads the job's folders again, and ranks with any new resumes.",
  approval: 'unless_asked',
  input: z.object({ job_id: JobRef }),
  plan: JobLabel,
  output: Shortlist,
  async propose({ job_id }, context) {
    const { id, title } = jobToChange(context, job_id);
    return { summary: `Rank ${title} again, with any new resumes.`, plan: { id, title } };
  },
  async write(job, context) {
    await context.agent.library.read((await context.agent.jobs.get(job.id)).folders);
    await context.agent.screening.update(job.id);
    return shortlistOf(context, job);
  },
  tell: tellShortlist,
});

export const startNextRound = writingTool({
  name: 'start_next_round',
  description:
    "Asks the user to approve moving people into a job's next round: those named, or those whom they advanced, or the top few.",
  approval: 'always',
  input: z.object({
    job_id: JobRef,
    candidate_ids: z.array(CandidateRef).max(200).optional(),
    top: z.int().min(1).optional(),
  }),
  plan: z.object({ job: JobLabel, round: z.string(), ids: z.array(z.string()) }),
  output: z.object({ round: z.string(), moved: z.number(), skipped: z.array(z.string()), ranking: Shortlist }),
  async propose({ job_id, candidate_ids, top }, context) {
    const { id, title } = jobToChange(context, job_id);
    const named = candidate_ids?.length ? await candidatesOf(context, candidate_ids, id) : undefined;
    const proposal = await context.agent.screening.propose(id, { top: top ?? USUAL_ROUND, named });
    const { nextRound, basis, candidateIds: ids } = proposal;
    if (!nextRound) {
      const problem = named ? `They have no round of ${title} left` : `${title} is in its last round`;
      throw new UserError('INVALID_ARGUMENT', `${problem}. Add one on the Rounds screen.`);
    }
    if (ids.length === 0) throw new UserError('NOT_FOUND', `Nobody is in the round before “${nextRound.name}”.`);
    const whom = count(ids.length, 'person', 'people') + (basis === 'advanced' ? ' whom you advanced' : '');
    const listed =
      ids.slice(0, NAMED_IN_A_PROPOSAL).join(', ') + (ids.length > NAMED_IN_A_PROPOSAL ? ' and the rest' : '');
    return {
      summary: `Move ${whom} into the round “${nextRound.name}” of ${title}: ${listed}.`,
      plan: { job: { id, title }, round: nextRound.name, ids },
    };
  },
  async write({ job, round, ids }, context) {
    const roundId = (await context.agent.jobs.get(job.id)).rounds.find(({ name }) => name === round)?.id;
    if (!roundId) {
      throw new UserError('INVALID_ARGUMENT', `The rounds of ${tellJob(job)} have changed since I asked. Ask again.`);
    }
    const decided = await context.agent.screening.nextRound(job.id, ids, roundId);
    const ranking = await shortlistOf(context, job, USUAL_ROUND, roundId);
    return { round, moved: decided.candidate_ids.length, skipped: skippedIn(decided), ranking };
  },
  tell: ({ round, moved, skipped, ranking }) =>
    lines(
      `${count(moved, 'person has', 'people have')} moved into the round “${round}”.`,
      tellSkipped(skipped),
      tellShortlist(ranking),
    ),
});
