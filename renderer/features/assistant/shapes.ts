import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import type { WindowRouter } from '../../../main/backend/router.ts';

type Replies = inferRouterOutputs<WindowRouter>['assistant'];

export type Turn = Replies['thread']['turns'][number];
export type Pending = NonNullable<Replies['thread']['pending']>;
export type Segment = Turn['answer'][number];
export type ProviderStatus = Replies['provider'];
export type ProviderChange = inferRouterInputs<WindowRouter>['assistant']['testProvider'];
export type NotesPage = Replies['notes'][number];
