import { type Database, scrub } from '../common/sqlite.ts';
import type { Assistant } from './assistant/assistant.ts';
import { follow } from './library/ingest/follow.ts';
import { createLibrary, type Library } from './library/library.ts';
import { keepEmbedding } from './library/nearest/background.ts';
import { createNearest } from './library/nearest/nearest.ts';
import { createVectorStores, type VectorStores } from './library/nearest/stores.ts';
import { createSearch, type Search } from './library/search/search.ts';
import { scrubIndex } from './library/store/bulky.ts';
import { createStore } from './library/store/store.ts';
import { createTeamLibrary, type TeamLibrary } from './library/team/team-library.ts';
import { keepUp } from './library/upkeep.ts';
import { createMeaning } from './library/vectors/meaning.ts';
import { personalDrafts } from './privacy/drafts.ts';
import type { PersonalStore } from './privacy/erasure.ts';
import { createPrivacy, type Privacy } from './privacy/privacy.ts';
import { createFits, type Fits } from './recruiting/fit/fits.ts';
import { createJobs, type Jobs } from './recruiting/jobs/jobs.ts';
import { createPeople, type People } from './recruiting/people/people.ts';
import { createPipeline, type Pipeline } from './recruiting/pipeline/pipeline.ts';
import { addSamplePipeline } from './recruiting/pipeline/sample.ts';
import { createRanker } from './recruiting/ranking/ranker.ts';
import { createRankings, type Rankings } from './recruiting/ranking/rankings.ts';
import { createUpdates } from './recruiting/ranking/updates.ts';
import { createExporter, type Exporter } from './recruiting/reports/exports.ts';
import { createDecisions, type Decisions } from './recruiting/screening/decisions.ts';
import { createScreening, type Screening } from './recruiting/screening/screening.ts';
import { createThreads } from './recruiting/screening/threads.ts';
import { loadTables, warmUp } from './recruiting/warm-up.ts';
import { createFeeds, type Feeds } from './seeker/feeds/feeds.ts';
import { createInbox, type Inbox } from './seeker/inbox/inbox.ts';
import { createSeeker, type Seeker } from './seeker/inbox/seeker.ts';
import { type Sides, sidesOf } from './workspace/audience.ts';
import { type Context, inBackground } from './workspace/context.ts';
import { createDrafts, type Drafts } from './workspace/drafts.ts';
import type { Events } from './workspace/events.ts';
import type { Settings } from './workspace/settings.ts';
import { createVocabularies } from './workspace/vocabularies.ts';
import { createDigests, type Digests } from './writing/digest/digest.ts';
import { type CallSheets, createCallSheets } from './writing/interview/call-sheet.ts';
import { type Approvals, createApprovals } from './writing/letters/approvals.ts';
import { createLetters, type Letters } from './writing/letters/letters.ts';
import { createMail, type Mail } from './writing/letters/mail.ts';
import { eraseLetters } from './writing/letters/saved-letters.ts';
import { createPacks, type Packs } from './writing/pack/packs.ts';
import { createPitches, type Pitches } from './writing/pitch/pitches.ts';

/** The whole product. The window, the command line and MCP are thin faces on it. */
export interface Agent {
  library: Library;
  search: Search;
  vectorStore: Pick<VectorStores, 'status' | 'change'>;
  jobs: Jobs;
  screening: Screening;
  rankings: Rankings;
  /** A ranking as a file to hand on. */
  export: Exporter;
  callSheet: CallSheets;
  decisions: Decisions;
  drafts: Drafts;
  people: People;
  fits: Fits;
  seeker: Seeker;
  inbox: Inbox;
  feeds: Feeds;
  pipeline: Pipeline;
  pitches: Pitches;
  packs: Packs;
  letters: Letters;
  approvals: Approvals;
  mail: Mail;
  digests: Digests;
  privacy: Privacy;
  /** Its code loads at the first call, so that ranking does not pay for it. */
  assistant(): Promise<Assistant>;
  settings: {
    read(): Settings;
    sides(): Promise<Sides>;
    /** Those that count: in a team, every member's. */
    synonyms(): Settings['synonyms'];
    /** The folders are the library's to change. */
    change(change: Partial<Settings> & { folders?: never }): Settings;
  };
  subscribe: Events['subscribe'];
  /** For a command that is about to rank, and has to wait for its ad. */
  loadTables(): Promise<void>;
  /** For a host that stays open: follows the folders, keeps the index ready, and finishes work that was cut off. */
  stayCurrent(): void;
  /** For when the history and the settings were replaced by a backup's. */
  catchUp(): Promise<void>;
  /** Waits for work in hand to notice that the context is closing. */
  stop(): Promise<void>;
}

export interface Databases {
  index: Database;
  threads: Database;
}

const SCORING_SETTINGS = ['synonyms', 'embeddings', 'model_folder'];

export function createAgent(context: Context, databases: Databases): Agent {
  const { settings } = context;
  const vocabularies = createVocabularies(() => team?.synonyms() ?? settings.read().synonyms);
  const meaning = createMeaning({
    database: databases.index,
    source: () => ({ folder: settings.read().model_folder }),
  });
  const store = createStore(context, {
    index: databases.index,
    vocabulary: vocabularies.shipped,
    forgetVectors: meaning.forget,
  });
  const team: TeamLibrary | null = createTeamLibrary(context, {
    store,
    index: databases.index,
    onNewSynonyms: rankAfresh,
  });
  const library = createLibrary(context, store, team);
  const stores = createVectorStores(context, databases.index);
  const nearest = createNearest(context, { library, documents: store.documents, meaning, stores });
  // A store that was down at an erasure is asked again at every start.
  const removing = stores.removeForgotten().catch((error: unknown) => context.log('removing vectors failed', error));
  const ranker = createRanker(context, { library, meaning, vocabulary: vocabularies.current });
  const updates = createUpdates(context, library, ranker);
  const threads = createThreads({ context, library, ranker }, databases.threads);
  const screening = createScreening(context, { library, ranker, updates, threads });
  const fits = createFits(context, library, vocabularies);
  const people = createPeople(context, library, ranker, fits);
  const pipeline = createPipeline(context, ranker);
  const inbox = createInbox(context, fits, pipeline);
  const mail = createMail(context);
  const approvals = createApprovals(context);
  const drafts = createDrafts(databases.threads);
  const personalStores: Record<string, PersonalStore> = {
    drafts: personalDrafts(context.history, drafts),
    letters: { forget: (erasures) => eraseLetters(context, erasures) },
    assistant: {
      forget: async (erasures, mentions) => (await assistant()).forget(erasures, mentions),
      heldOn: async (subject) => (await assistant()).heldOn(subject),
    },
  };
  const privacy = createPrivacy({
    context,
    store,
    library,
    vectorStores: stores,
    personalStores,
    scrub() {
      scrubIndex(databases.index);
      scrub(databases.threads);
    },
  });

  let embedding: Promise<void> | undefined;
  let loading: Promise<Assistant> | undefined;
  function assistant(): Promise<Assistant> {
    const parts = { agent, vocabularies, meaning, threads: databases.threads };
    loading ??= import('./assistant/assistant.ts').then(({ createAssistant }) => createAssistant(context, parts));
    return loading;
  }

  function rankAfresh(): void {
    updates.reset();
    ranker.forgetAll();
    context.events.emit({ type: 'jobs' });
  }

  const agent: Agent = {
    library,
    search: createSearch(context, { library, words: store.words, nearest, vocabulary: vocabularies.current }),
    vectorStore: stores,
    jobs: createJobs(context, library, vocabularies.current),
    screening: {
      ...screening,
      async startSample() {
        const start = await screening.startSample();
        inBackground(context, 'sample', addSamplePipeline(context, library, ranker));
        return start;
      },
    },
    rankings: createRankings(context, { library, meaning, ranker, updates, vocabularies }),
    export: createExporter(library, ranker),
    callSheet: createCallSheets(library, ranker),
    decisions: createDecisions(context, library, ranker),
    drafts,
    people,
    fits,
    seeker: createSeeker(context, library, fits, vocabularies.shipped),
    inbox,
    feeds: createFeeds(context),
    pipeline,
    pitches: createPitches(context, { library, people, vocabulary: vocabularies.current }),
    packs: createPacks(context, { library, ranker, vocabulary: vocabularies.current }),
    letters: createLetters(context, approvals.isBeingDelivered),
    approvals,
    mail,
    digests: createDigests(context, {
      library,
      ranker,
      inbox,
      pipeline,
      mail,
      check: async (work) => (await assistant()).judge(work),
    }),
    privacy,
    assistant,
    settings: {
      read: settings.read,
      sides: () => sidesOf(context),
      synonyms: vocabularies.synonyms,
      change(change) {
        const changed = settings.update(() => change);
        if (SCORING_SETTINGS.some((key) => key in change)) rankAfresh();
        return changed;
      },
    },
    subscribe: context.events.subscribe,
    loadTables: () => loadTables(vocabularies.current),
    stayCurrent() {
      inBackground(context, 'following', follow(context, library, privacy.followColleagues));
      embedding = keepEmbedding(context, { library, meaning, nearest, stores });
      inBackground(context, 'embedding', embedding);
      const { search } = agent;
      const keepIndexing = (): Promise<void> => keepUp(context, library, { name: 'Search', work: search.prepare });
      const warming = warmUp(context, { library, search, vocabulary: vocabularies.current });
      inBackground(context, 'indexing', warming.then(keepIndexing));
      const resume = (): void => inBackground(context, 'resuming', screening.finishInterrupted());
      context.events.subscribe((event) => event.type === 'fault' && !event.message && resume());
      resume();
    },
    async catchUp() {
      await library.followRestore();
      await privacy.finishInterrupted();
      await agent.jobs.carryOverClosed();
      rankAfresh();
    },
    async stop() {
      await Promise.all([library.idle(), approvals.idle(), threads.idle(), (await loading)?.idle()]);
      await meaning.close();
      await Promise.allSettled([removing, embedding]);
    },
  };
  return agent;
}
