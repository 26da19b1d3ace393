import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import { withTypedCriteria } from '../../recruiting/jobs/criteria.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { CANDIDATE_ID, idsIn } from '../ids.ts';
import { keyWordsOf } from '../key-words.ts';
import { Shortlist, shortlistOf, tellShortlist } from './ranking.ts';
import { JobLabel, lines, tellJob } from './shapes.ts';
import { readingTool, writingTool } from './tool.ts';
import { JobRef, jobOf, jobToChange, type ToolContext } from './tool-context.ts';

const Edit = z.object({
  action: z.enum(['add', 'drop', 'reprioritise']),
  wording: z.string().trim().min(1).max(500).describe('A new criterion, or words from one that the job has'),
  priority: z.enum(['must', 'nice']).default('must'),
});
type Edit = z.infer<typeof Edit>;

const Edits = z.object({ edits: z.array(Edit).min(1).max(10), job_id: JobRef });
const Changes = z.array(z.object({ criterion: z.string(), now: z.enum(['must', 'nice', 'dropped']) }));
type Changes = z.infer<typeof Changes>;

const NOW_WORDS = { must: 'is a must-have', nice: 'is a nice-to-have', dropped: 'is dropped' };
const SEVERAL_THINGS = /\b(?:and|or)\b|[,&]/i;
const FRAMING = keyWordsOf('experience knowledge familiarity skills certification certificate license licence');
const Rank = z.number().nullable().describe('Null below the leaders of a large library');
const BELOW = 'below the leaders';
const MOVES_SHOWN = 5;

/** Those that hold every word, or else those of that kind: "the degree requirement". */
function fitting(criteria: Criterion[], wording: string): Criterion[] {
  const sought = keyWordsOf(wording);
  const holdsAll = (text: string): boolean =>
    sought.length > 0 && sought.every((word) => keyWordsOf(text).includes(word));
  const searches = [
    criteria.filter(({ text }) => text.toLowerCase() === wording.toLowerCase()),
    criteria.filter(({ text, priority }) => priority !== 'duty' && holdsAll(text)),
    criteria.filter(({ text, kind }) => holdsAll(`${text} ${kind}`)),
  ];
  return searches.find((found) => found.length > 0) ?? [];
}

/** The criterion that asks for just this in more words, as "BLS certification" does for "BLS". */
function twinOf(criteria: Criterion[], wording: string): Criterion | undefined {
  const gistOf = (text: string): string =>
    keyWordsOf(text)
      .filter((word) => !FRAMING.includes(word))
      .join(' ');
  return fitting(criteria, wording).find(({ text }) => gistOf(text) === gistOf(wording));
}

/** The job's criterion that asks for just this one thing, so that what is known of it answers a question about it. */
export function criterionAbout(criteria: Criterion[], wording: string): Criterion | undefined {
  const [only, other] = fitting(criteria, wording);
  const isPlain = only && !other && only.kind !== 'years' && !SEVERAL_THINGS.test(only.text);
  return twinOf(criteria, wording) ?? (isPlain ? only : undefined);
}

function theOne(criteria: Criterion[], wording: string): Criterion {
  const found = fitting(criteria, wording);
  if (found.length === 1 && found[0]) return found[0];
  const choices = found.map(({ text }) => `“${text}”`).join(' or ');
  const problem = choices ? `Which criterion do you mean: ${choices}?` : `The job has no criterion about “${wording}”.`;
  throw new UserError('INVALID_ARGUMENT', `${problem} I changed nothing.`);
}

async function edited(
  context: ToolContext,
  jobId: string,
  edits: Edit[],
): Promise<{ criteria: Criterion[]; changes: Changes; basedOn: number }> {
  let { criteria, criteria_version: basedOn } = await context.agent.jobs.get(jobId);
  const changes: Changes = [];
  for (const { action, wording, priority } of edits) {
    if (idsIn(wording, CANDIDATE_ID).some(context.roster.get)) {
      throw new UserError(
        'INVALID_ARGUMENT',
        'That names a person, so I changed nothing. Use the Criteria screen if it is a skill.',
      );
    }
    const isNew = action === 'add' || (action === 'reprioritise' && fitting(criteria, wording).length === 0);
    const text = isNew ? (twinOf(criteria, wording)?.text ?? wording) : theOne(criteria, wording).text;
    criteria =
      action === 'drop'
        ? criteria.filter((criterion) => criterion.text !== text)
        : withTypedCriteria(criteria, [text], priority);
    changes.push({ criterion: text, now: action === 'drop' ? 'dropped' : priority });
  }
  return { criteria, changes, basedOn };
}

/** "Drop TypeScript" may not mean all of "React and TypeScript". */
function asksForMore(criterion: string, wording: string): boolean {
  return criterion !== wording && SEVERAL_THINGS.test(criterion) && !SEVERAL_THINGS.test(wording);
}

function tellChanges(changes: Changes): string {
  return changes.map(({ criterion, now }) => `“${criterion}” ${NOW_WORDS[now]}`).join(' and ');
}

export const previewCriteria = readingTool({
  name: 'preview_criteria',
  description: "What adding, dropping or reprioritising criteria would do to a job's ranking. Saves nothing.",
  input: Edits,
  output: z.object({
    job: JobLabel,
    changes: Changes,
    up: z.number(),
    down: z.number(),
    moves: z.array(z.object({ id: z.string(), from_rank: Rank, to_rank: Rank })),
  }),
  async read({ edits, job_id }, context) {
    const job = jobOf(context, job_id);
    const { criteria, changes } = await edited(context, job.id, edits);
    const { up, down, moves } = await context.agent.rankings.preview({ jobId: job.id }, criteria);
    const ranks = moves.map(({ id, before, after }) => ({ id, from_rank: before.rank, to_rank: after.rank }));
    return {
      job,
      changes,
      up,
      down,
      moves: ranks.filter((move) => move.from_rank !== move.to_rank).slice(0, MOVES_SHOWN),
    };
  },
  tell: ({ job, changes, up, down, moves }) =>
    lines(
      `If ${tellChanges(changes)} for ${tellJob(job)}, ${count(up, 'person moves', 'people move')} up and ${down} down. Nothing is saved.`,
      ...moves.map(({ id, from_rank, to_rank }) => `- ${id}: from ${from_rank ?? BELOW} to ${to_rank ?? BELOW}.`),
    ),
});

export const changeCriteria = writingTool({
  name: 'change_criteria',
  description: "Adds, drops or reprioritises a job's criteria, saves them as a new version, and ranks again.",
  approval: 'unless_asked',
  input: Edits,
  plan: z.object({ job: JobLabel, edits: z.array(Edit) }),
  output: z.object({ changes: Changes, ranking: Shortlist }),
  async propose({ edits, job_id }, context) {
    const { id, title } = jobToChange(context, job_id);
    const { changes } = await edited(context, id, edits);
    return {
      summary: `Change the criteria of ${title}, so that ${tellChanges(changes)}.`,
      plan: { job: { id, title }, edits },
      isInferred: changes.some(({ criterion }, at) => asksForMore(criterion, edits[at]?.wording ?? '')),
    };
  },
  async write({ job, edits }, context) {
    const { criteria, changes, basedOn } = await edited(context, job.id, edits);
    await context.agent.screening.saveCriteria(job.id, criteria, basedOn);
    return { changes, ranking: await shortlistOf(context, job) };
  },
  tell: ({ changes, ranking }) => lines(`Saved: ${tellChanges(changes)}.`, tellShortlist(ranking)),
});
