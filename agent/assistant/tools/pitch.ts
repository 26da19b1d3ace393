import { z } from 'zod';
import { describeObjections } from '../../writing/pitch/guard.ts';
import { VOICES } from '../../writing/pitch/pitch.ts';
import { JobLabel, tellJob } from './shapes.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidateOf, JobRef, jobOf } from './tool-context.ts';

export const pitchNote = readingTool({
  name: 'pitch_note',
  description:
    'A short note on why one person fits a job, from their resume alone. Any such note that you or the user wrote must be given as `text`: it is checked against the resume, and blocked if it claims more.',
  isLastWord: true,
  input: z.object({
    candidate_id: CandidateRef,
    job_id: JobRef,
    voice: z.enum(VOICES).optional().describe('About the person, for a client; or as them, for a cover note'),
    text: z.string().optional().describe('A note to check, in place of the one that the tool would write'),
  }),
  output: z.object({
    job: JobLabel,
    id: z.string(),
    note: z.string().nullable().describe('Null when it is blocked'),
    objections: z.array(z.object({ sentence: z.string(), reason: z.string() })),
  }),
  async read({ candidate_id, job_id, voice, text }, context) {
    const { agent, roster } = context;
    const job = jobOf(context, job_id);
    const id = await candidateOf(context, candidate_id, job.id);
    const about = { jobId: job.id, candidateId: id };
    const note = text ?? (await agent.pitches.draft({ ...about, voice })).text;
    const found = await agent.pitches.check({ ...about, text: note.replaceAll(id, roster.get(id)?.name ?? 'They') });
    const objections = found.map(({ sentence, reason }) => ({ sentence: roster.hideNames(sentence), reason }));
    return { job, id, note: objections.length === 0 ? roster.hideFullNames(note) : null, objections };
  },
  tell: ({ job, id, note, objections }) =>
    `A note on ${id} for ${tellJob(job)}, checked against the resume.\n\n${note ?? describeObjections(objections)}`,
});
