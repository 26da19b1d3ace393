import { z } from 'zod';
import { LetterKind } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';

const Draft = z.object({
  application_id: z.string(),
  kind: LetterKind,
  to: z.string(),
  subject: z.string(),
  text: z.string(),
});
const Answer = z.object({ approvalId: z.string() });
const Account = z.object({
  name: z.string(),
  address: z.string().nullable(),
  host: z.string().nullable(),
  port: z.number(),
  user: z.string().nullable(),
  password: z.string().optional(),
});

const TEST_MESSAGE = { subject: 'Plainsift can send e-mail', text: 'Your e-mail settings work.' };

export const lettersRouter = router({
  kinds: procedure
    .input(z.object({ which: z.string() }))
    .query(({ ctx, input }) => ctx.agent.letters.kinds(input.which)),
  // A mutation, so that a draft is made afresh each time and never changes under the user's typing.
  draft: procedure
    .input(z.object({ which: z.string(), kind: LetterKind }))
    .mutation(({ ctx, input }) => ctx.agent.letters.draft(input)),
  propose: procedure.input(Draft).mutation(({ ctx, input }) => ctx.agent.letters.propose(input)),
  revise: procedure
    .input(Answer.extend({ wording: Draft.pick({ to: true, subject: true, text: true }) }))
    .mutation(({ ctx, input }) => ctx.agent.letters.revise(input.approvalId, input.wording)),
  proposeMark: procedure
    .input(z.object({ which: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.letters.proposeMark(input)),
  waiting: procedure.query(({ ctx }) => ctx.agent.letters.waiting()),
  approve: procedure
    .input(Answer.extend({ asFile: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => ctx.agent.approvals.approve(input.approvalId, input)),
  decline: procedure.input(Answer).mutation(({ ctx, input }) => ctx.agent.approvals.decline(input.approvalId)),
  account: procedure.query(({ ctx }) => ctx.agent.mail.status()),
  configure: procedure.input(Account).mutation(({ ctx, input }) => ctx.agent.mail.configure(input)),
  setSending: procedure.input(z.boolean()).mutation(({ ctx, input }) => ctx.agent.mail.setSending(input)),
  test: procedure.mutation(({ ctx }) => ctx.agent.mail.toUser(TEST_MESSAGE)),
});
