import { z } from 'zod';
import { shorten } from '../../matching/masking/shorten.ts';
import { sharpenQuestions } from '../advice/questions.ts';
import { findingsOf, JobLabel, lines, tellJob } from './shapes.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidateOf, JobRef, jobOf } from './tool-context.ts';

export const interviewQuestions = readingTool({
  name: 'interview_questions',
  description: 'Questions for one person, about the gaps and the claims in their resume.',
  input: z.object({ candidate_id: CandidateRef, job_id: JobRef, count: z.int().min(1).max(20).default(8) }),
  output: z.object({ job: JobLabel, id: z.string(), questions: z.array(z.object({ question: z.string() })) }),
  async read({ candidate_id, job_id, count }, context) {
    const job = jobOf(context, job_id);
    const id = await candidateOf(context, candidate_id, job.id);
    const { review, questions } = await context.agent.callSheet({ jobId: job.id, blind: context.masks }, id);
    const drafts = questions.slice(0, count).map(({ question }) => shorten(question).text);
    const findings = findingsOf(review.criteria, review.evidence);
    const asked = context.model
      ? await sharpenQuestions(context.model, context, { title: job.title, findings, drafts })
      : drafts;
    return { job, id, questions: asked.map((question) => ({ question })) };
  },
  tell: ({ job, id, questions }) =>
    lines(`Questions to ask ${id} for ${tellJob(job)}:`, ...questions.map(({ question }) => `- ${question}`)),
});
