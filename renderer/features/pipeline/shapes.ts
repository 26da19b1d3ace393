import type { inferRouterOutputs } from '@trpc/server';
import type { WindowRouter } from '../../../main/backend/router.ts';

type Replies = inferRouterOutputs<WindowRouter>;

export type BoardContent = Replies['pipeline']['board'];
export type Column = BoardContent['columns'][number];
export type Tracked = Column['applications'][number];
export type TrackedInFull = Replies['pipeline']['get'];
export type Tier = NonNullable<Tracked['tier']>;
export type Statistics = Replies['pipeline']['stats'];
export type Draft = Replies['letters']['draft'];
export type Approval = Replies['letters']['propose'];
export type Voice = Replies['pitches']['draft']['voice'];
export type Objection = Replies['pitches']['check'][number];
export type Account = Replies['letters']['account'];

export interface Filter {
  jobId?: string;
  tier?: Tier;
}
