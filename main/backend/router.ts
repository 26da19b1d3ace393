import { eventStream } from './event-stream.ts';
import { assistantRouter } from './routers/assistant.ts';
import { decisionsRouter } from './routers/decisions.ts';
import { draftsRouter } from './routers/drafts.ts';
import { inboxRouter } from './routers/inbox.ts';
import { jobsRouter } from './routers/jobs.ts';
import { lettersRouter } from './routers/letters.ts';
import { libraryRouter } from './routers/library.ts';
import { packsRouter } from './routers/packs.ts';
import { peopleRouter } from './routers/people.ts';
import { pipelineRouter } from './routers/pipeline.ts';
import { pitchesRouter } from './routers/pitches.ts';
import { privacyRouter } from './routers/privacy.ts';
import { rankingsRouter } from './routers/rankings.ts';
import { screeningRouter } from './routers/screening.ts';
import { searchRouter } from './routers/search.ts';
import { settingsRouter } from './routers/settings.ts';
import { procedure, router } from './trpc.ts';

/** The window's private API. A procedure is a checked input and one call of the agent. */
export const windowRouter = router({
  library: libraryRouter,
  search: searchRouter,
  jobs: jobsRouter,
  screening: screeningRouter,
  rankings: rankingsRouter,
  decisions: decisionsRouter,
  drafts: draftsRouter,
  people: peopleRouter,
  privacy: privacyRouter,
  inbox: inboxRouter,
  pipeline: pipelineRouter,
  pitches: pitchesRouter,
  packs: packsRouter,
  letters: lettersRouter,
  assistant: assistantRouter,
  settings: settingsRouter,
  // A query that never ends, since a subscription's `EventSource` cannot send the token in a header.
  events: procedure.query(({ ctx, signal }) => eventStream(ctx.agent.subscribe, signal)),
});

export type WindowRouter = typeof windowRouter;
