/** The schema that the migrations leave, as the query builder sees it. Lists and objects are held as JSON text. */
import type { Generated } from 'kysely';
import type { Verdict } from '../../../common/screening.ts';
import type { Approval, CriteriaAuthor, EventDetail, Tier } from '../contract.ts';

export type ActionKind = EventDetail['kind'] | 'undo';

interface ActionFacts {
  kind: ActionKind;
  at: string;
  job_id: number | null;
  round_id: string | null;
  detail: string;
  member: string | null;
}

export interface Tables {
  people: { id: number; owner_id: number; joined_to: number | null; settled: number };
  documents: {
    id: number;
    hash: string;
    person_id: number;
    file: string;
    dated: string;
    added_at: string;
    name: string | null;
    latest_title: string | null;
    latest_month: string | null;
    emails: string;
    phones: string;
    fingerprint: string | null;
    wording: string | null;
    same_as: string | null;
  };
  contacts: { document_id: number; contact: string };
  supplied_texts: { hash: string; text: string; reading: string | null };
  kept_apart: { first_id: number; second_id: number };

  jobs: {
    id: Generated<number>;
    text_hash: string;
    text: string;
    title: string;
    company: string | null;
    folders: string;
    created_at: string;
    sample: 'no' | 'yes' | 'removing';
    closed: Generated<number>;
  };
  company_tiers: { company: string; tier: Tier };
  rounds: { job_id: number; id: string; position: number; name: string };
  criteria_versions: {
    job_id: number;
    version: number;
    author: CriteriaAuthor;
    saved_at: string;
    member: string | null;
    criteria: string;
  };

  recordings: { id: Generated<number>; key: string; job_id: number; opened_at: string };
  runs: Record<Verdict, number> & {
    id: Generated<number>;
    recording_id: number;
    job_id: number;
    criteria_version: number;
    round_id: string;
    recorded_at: string;
    as_of: string;
    embeddings: number;
    digest: string;
    report: string | null;
    distribution: string | null;
  };
  verdicts: {
    recording_id: number;
    person_id: number;
    document_hash: string;
    rank: number;
    score: number;
    verdict: Verdict;
    blockers: string;
    statuses: string;
  };
  applications: {
    job_id: number;
    person_id: number;
    first_ranked_at: string;
    score: number;
    verdict: Verdict;
    criteria_version: number | null;
  };

  actions: ActionFacts & { id: Generated<number>; key: string; undoes: number | null };
  standing_actions: Tables['actions'];
  events: {
    action_id: number;
    person_id: number;
    score: number | null;
    verdict: Verdict | null;
    criteria_version: number | null;
    happened_on: string | null;
  };
  timeline: ActionFacts & { action_id: number; person_id: number; owner_id: number; undone: number };
  approvals: {
    id: Generated<number>;
    job_id: number;
    person_id: number;
    letter: string;
    sender: string | null;
    delivery: Approval['delivery'];
    asked_at: string;
    granted_to: string | null;
    problem: string | null;
  };

  seeker: { id: 1; person_id: number; stated: string };
  feeds: {
    id: Generated<number>;
    source: string;
    refreshed_at: string | null;
    problem: string | null;
    run: string | null;
  };
  postings: {
    id: Generated<number>;
    text_hash: string;
    text: string;
    title: string;
    company: string | null;
    location: string | null;
    address: string | null;
    added_at: string;
    dismissed: number;
    job_id: number | null;
  };
  listings: { feed_id: number; key: string; posting_id: number; vanished_at: string | null };

  changes: { position: number; stamp: string; detail: string };
  shared_texts: { hash: string; content: string };
  shared_files: {
    id: Generated<number>;
    position: number;
    folder: string;
    path: string;
    modified: string;
    hash: string;
    sample: number;
  };

  erasures: { person_id: number; begun_at: string; removing: number };
  erased_documents: { hash: string };
  erased_resumes: { clue_hash: string; traits: string };
  erased_identities: { contact_hash: string; name_hashes: string };
  revisions: { people: number; jobs: number };

  members: { name: string; token_hash: string | null; added_at: string };
  /** In PostgreSQL alone. */
  schema_version: { version: number };
}

/** These grow with every ranking. They hold ids and scores, and no words but those of criteria. */
export const BULKY_TABLES: readonly (keyof Tables)[] = ['verdicts', 'applications'];
