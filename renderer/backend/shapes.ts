/** Names for what the backend sends. */
import type { inferRouterOutputs } from '@trpc/server';
import type { WindowRouter } from '../../main/backend/router.ts';

type Replies = inferRouterOutputs<WindowRouter>;

export type Settings = Replies['settings']['read'];
export type Sides = Replies['settings']['sides'];
export type LibraryStatus = Replies['library']['status'];
export type Problem = LibraryStatus['files']['problems'][number];
export type ListPreview = Replies['library']['previewList'][number];

export type Job = Replies['jobs']['get'];
export type Criterion = Job['criteria'][number];
export type Priority = Criterion['priority'];
export type Round = Job['rounds'][number];

export type News = Replies['screening']['news'];
export type Suggestion = Replies['screening']['suggestions'][number];
export type Table = Replies['rankings']['table'];
export type TableRow = Table['rows'][number];
export type Remainder = Replies['rankings']['remainder'];
export type Facet = Table['facets'][number];
export type FactKey = Facet['key'];
export type Fact = NonNullable<TableRow['glance'][FactKey]>;
export type FactFilter = Partial<Record<FactKey, string[]>>;
export type FactLine = Replies['rankings']['facts'][number];
export type Status = TableRow['statuses'][number];
export type Verdict = TableRow['verdict'];
export type Review = Replies['rankings']['review'];
export type Evidence = Review['evidence'][number];
export type Comparison = Replies['rankings']['compare'];
export type CallSheet = Replies['rankings']['callSheet'];
export type Preview = Replies['rankings']['preview'];
export type MustHaveCost = Replies['rankings']['nearMisses'][number];

export type Application = Replies['decisions']['applications'][number];
export type Standing = Job['firstStanding'];
export type PastRound = Application['past_rounds'][number];
export type Decision = NonNullable<Standing['decision']>;
export type Plan = Replies['decisions']['plan'];
export type Undone = NonNullable<Replies['decisions']['undo']>;
export type SeenBefore = Replies['decisions']['seenBefore'][number];

export type ClientView = NonNullable<Application['client_view']>;
export type PackedPerson = Replies['packs']['people'][number];
export type FeedbackPreview = NonNullable<Replies['packs']['previewFeedback']>;

export type Person = Replies['people']['get'];
export type PersonEvent = Person['events'][number];
export type Screening = Person['screenings'][number];
export type Candidate = Replies['people']['duplicates'][number]['first'];
export type DoubtfulJoin = Replies['people']['doubtfulJoins'][number];
export type Found = Replies['people']['find'];
export type Started = Replies['screening']['start'];
export type Untouched = Omit<Replies['privacy']['erase'], 'mentionedIn'>;

export type Me = NonNullable<Replies['inbox']['me']>;
export type PostingRow = Replies['inbox']['list'][number];
export type Posting = Replies['inbox']['get'];
export type Fit = NonNullable<Posting['fit']>;
export type Feed = Replies['inbox']['feeds'][number];
export type AddedPostings = Replies['inbox']['paste'];
export type Draft = Replies['drafts']['all'][number];
