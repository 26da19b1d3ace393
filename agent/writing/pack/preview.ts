/** What recording a feedback sheet would do. A view is never put on somebody of whom the client may not have meant it. */
import { UserError } from '../../../common/errors.ts';
import { agreementOf, wordsOf } from '../../../common/identity/names.ts';
import type { ClientView } from '../../../servers/history/contract.ts';
import { isAnswered, type Reply } from './feedback.ts';

export interface Member {
  id: string;
  /** As corrected, and as each of their resumes has it. */
  names: string[];
  label: string;
  earlier: ClientView | null;
}

export interface FeedbackPreview {
  /** What is new, and so would be recorded. */
  views: (ClientView & { candidateId: string; label: string; earlier: ClientView | null })[];
  /** How many say just what is recorded already. */
  unchanged: number;
  unanswered: number;
  /** A sentence for each row that needs a look. */
  problems: string[];
}

/** Who is in the job, by an id that they have or had, or else by their whole name. */
export type FindMembers = (reply: Reply) => Promise<Member[]>;

const isSame = (a: ClientView, b: ClientView | null): boolean => a.choice === b?.choice && a.comment === b.comment;

/** Sorting some columns without the others parts a name from its reference. */
function isNamedIn({ name, reference }: Reply, { names }: Member): boolean {
  const id = /^candidate (c-\d+)$/i.exec(name)?.[1];
  if (id) return id.toUpperCase() === (reference?.candidateId ?? id.toUpperCase());
  return !name || names.some((own) => agreementOf(wordsOf(own), wordsOf(name)) !== 'not' || own === name);
}

function checkJob(jobId: string, replies: Reply[]): void {
  const jobs = new Set(replies.flatMap(({ reference }) => reference?.jobId ?? []));
  if (jobs.size > 0 && !jobs.has(jobId))
    throw new UserError('INVALID_ARGUMENT', `This sheet is for job ${[...jobs].join(', ')}, not for ${jobId}.`);
}

function problemWith(jobId: string, reply: Reply, [member, other]: Member[]): string | null {
  if (reply.reference && reply.reference.jobId !== jobId) return `It is for job ${reply.reference.jobId}.`;
  if (other) return 'It has no reference, and several people in this job have that name.';
  if (!member) return reply.reference ? 'That person is no longer in this job.' : 'It names nobody in this job.';
  return isNamedIn(reply, member) ? null : `Its name is not that of ${member.label}, whose reference it has.`;
}

export async function previewOf(jobId: string, replies: Reply[], find: FindMembers): Promise<FeedbackPreview> {
  checkJob(jobId, replies);
  const answered = replies.filter(isAnswered);
  const problems: string[] = [];
  const byPerson = new Map<string, { member: Member; reply: Reply }[]>();
  for (const reply of answered) {
    const members = await find(reply);
    const [problem, [member]] = [problemWith(jobId, reply, members), members];
    if (problem || !member) problems.push(`Row ${reply.row} is left out. ${problem}`);
    else byPerson.set(member.id, [...(byPerson.get(member.id) ?? []), { member, reply }]);
  }

  const views = [...byPerson.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const [{ id, label, earlier }, { row, choice, comment, unclear }] = [first.member, first.reply];
    const differing = others.find(({ reply }) => !isSame(reply, first.reply));
    if (differing) problems.push(`Rows ${row} and ${differing.reply.row} are left out. They disagree about ${label}.`);
    else if (unclear)
      problems.push(`Row ${row} has no plain yes, maybe or no for ${label}, so it is kept as a comment.`);
    return differing ? [] : [{ candidateId: id, label, choice, comment, earlier }];
  });
  const changed = views.filter((view) => !isSame(view, view.earlier));
  const unanswered = replies.filter((reply) => reply.reference && !answered.includes(reply)).length;
  return { views: changed, unchanged: views.length - changed.length, unanswered, problems };
}
