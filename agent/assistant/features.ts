import type { Library } from '../library/library.ts';
import type { Search } from '../library/search/search.ts';
import type { Fits } from '../recruiting/fit/fits.ts';
import type { Jobs } from '../recruiting/jobs/jobs.ts';
import type { People } from '../recruiting/people/people.ts';
import type { Pipeline } from '../recruiting/pipeline/pipeline.ts';
import type { Rankings } from '../recruiting/ranking/rankings.ts';
import type { Decisions } from '../recruiting/screening/decisions.ts';
import type { Screening } from '../recruiting/screening/screening.ts';
import type { Feeds } from '../seeker/feeds/feeds.ts';
import type { Inbox } from '../seeker/inbox/inbox.ts';
import type { Seeker } from '../seeker/inbox/seeker.ts';
import type { SettingsStore } from '../workspace/settings.ts';
import type { CallSheets } from '../writing/interview/call-sheet.ts';
import type { Approvals } from '../writing/letters/approvals.ts';
import type { Letters } from '../writing/letters/letters.ts';
import type { Mail } from '../writing/letters/mail.ts';
import type { Pitches } from '../writing/pitch/pitches.ts';

/** What the assistant's tools can reach. It cannot erase anybody, export a file or change a setting. */
export interface Features {
  library: Library;
  search: Search;
  jobs: Jobs;
  screening: Screening;
  rankings: Rankings;
  callSheet: CallSheets;
  decisions: Decisions;
  people: People;
  fits: Fits;
  pipeline: Pipeline;
  seeker: Seeker;
  inbox: Inbox;
  feeds: Feeds;
  pitches: Pitches;
  letters: Letters;
  approvals: Approvals;
  mail: Mail;
  settings: Pick<SettingsStore, 'read'>;
}
