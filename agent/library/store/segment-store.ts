/** The index of words: segments, each made from some packed resumes and dropped whole when one of them changes or goes. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Database } from '../../../common/sqlite.ts';
import { Segment } from '../../matching/index/segment.ts';
import { type Indexed, MOST_TOKENS, tokensIn, writeSegment } from '../../matching/index/segment-writer.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';
import { packLabel } from '../../matching/query/searcher.ts';
import { blobOf, integersIn } from './blobs.ts';
import { emptying } from './bulky.ts';
import type { DocumentSummary } from './document.ts';

/** Where some people's resumes are among the segments. */
export interface PeopleIndex {
  segments: Segment[];
  /** For each of them: which segment, or -1 for a resume that has gone; and its number there. */
  segmentAt: Int32Array;
  resumeAt: Uint32Array;
}

type People = readonly { document: Pick<DocumentSummary, 'hash'> }[];

export interface SegmentStore {
  /** Resumes that are in no segment yet get a new one. The answer is kept for as long as the list is. */
  indexOf(people: People): Promise<PeopleIndex>;
  /** For a resume that changes or goes. */
  dropWith(hash: string): void;
}

export const SEGMENT_TABLES = `
  DROP TABLE IF EXISTS segment_members;
  DROP TABLE IF EXISTS segments;
  CREATE TABLE segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, is_full INTEGER NOT NULL, hashes TEXT NOT NULL, data BLOB NOT NULL
  );
  CREATE TABLE segment_members (
    hash TEXT PRIMARY KEY, segment INTEGER NOT NULL REFERENCES segments
  ) WITHOUT ROWID;
  CREATE INDEX members_by_segment ON segment_members (segment);`;

/** Each few arrivals make a small segment. When there are more than this, they are made into one. */
const MOST_SMALL_SEGMENTS = 8;
const FETCHED_IN_A_TURN = 100;

const segmentOf = (place: number): number => Math.floor(place / MOST_TOKENS);

interface Loaded {
  segment: Segment;
  hashes: string[];
}

export function createSegmentStore(database: Database, tokeniser: () => Tokeniser): SegmentStore {
  const selectIds = database.prepare<[], number>(`SELECT id FROM segments WHERE length(data) > 0`).pluck();
  const selectSegment = database.prepare<[number], { hashes: string; data: Buffer }>(
    'SELECT hashes, data FROM segments WHERE id = ? AND length(data) > 0',
  );
  const selectLoose = database.prepare<[string], { name: string | null; packed: Buffer }>(`
    SELECT summary ->> 'name' AS name, packed FROM summaries JOIN packs USING (hash)
    WHERE hash = ? AND NOT EXISTS (SELECT 1 FROM segment_members WHERE hash = summaries.hash)`);
  const selectIsStored = database.prepare<[string], 1>('SELECT 1 FROM summaries WHERE hash = ?').pluck();
  const insertSegment = database.prepare('INSERT INTO segments VALUES (NULL, ?, ?, ?)');
  const insertMember = database.prepare('INSERT INTO segment_members VALUES (?, ?)');
  const selectSmall = database.prepare<[], number>('SELECT id FROM segments WHERE NOT is_full').pluck();
  const selectHolding = database
    .prepare<[string], number>('SELECT segment FROM segment_members WHERE hash = ?')
    .pluck();
  const empty = database.prepare(emptying('segments', 'id = ?'));
  const removeMembers = database.prepare('DELETE FROM segment_members WHERE segment = ?');
  const loaded = new Map<number, Loaded>();
  /** By hash: its segment's id times `MOST_TOKENS`, plus its number there. */
  const places = new Map<string, number>();
  const indexes = new WeakMap<People, PeopleIndex>();
  /** The next list is mostly the same one, with a few more people. */
  let last: { people: People; places: (number | undefined)[] } = { people: [], places: [] };
  const queue = new PQueue({ concurrency: 1 });

  const drop = database.transaction((ids: number[]) => {
    for (const id of ids) for (const statement of [empty, removeMembers]) statement.run(id);
  }).immediate;

  /** Another process may have made or dropped some. */
  async function catchUp(): Promise<void> {
    const stored = new Set(selectIds.all());
    for (const [id, { hashes }] of loaded) {
      if (stored.delete(id)) continue;
      loaded.delete(id);
      for (const hash of hashes) places.delete(hash);
    }
    await mapPolitely([...stored], (id) => {
      const row = selectSegment.get(id);
      if (!row) return;
      const hashes = row.hashes.split(' ');
      loaded.set(id, { hashes, segment: new Segment(integersIn(row.data)) });
      for (const [resume, hash] of hashes.entries()) places.set(hash, id * MOST_TOKENS + resume);
    });
  }

  /** Takes as many as fit from the end of `loose`. */
  async function gather(loose: string[]): Promise<Map<string, Indexed>> {
    const members = new Map<string, Indexed>();
    let tokens = 0;
    for (let hash = loose.at(-1); hash !== undefined; hash = loose.at(-1)) {
      const row = selectLoose.get(hash);
      const resume = row && { packed: integersIn(row.packed), name: packLabel(tokeniser().tokenise(row.name ?? '')) };
      tokens += resume ? tokensIn(resume) : 0;
      if (tokens > MOST_TOKENS && members.size > 0) break;
      if (resume) members.set(hash, resume);
      loose.pop();
      if (loose.length % FETCHED_IN_A_TURN === 0) await nextTurn();
    }
    return members;
  }

  /** Saves nothing if one of them has meanwhile been erased, read again, or taken by another process. */
  const save = database.transaction((members: Map<string, Indexed>, data: Uint32Array, isFull: boolean): boolean => {
    for (const [hash, { packed }] of members) if (!selectLoose.get(hash)?.packed.equals(blobOf(packed))) return false;
    const added = insertSegment.run(Number(isFull), [...members.keys()].join(' '), blobOf(data));
    for (const hash of members.keys()) insertMember.run(hash, added.lastInsertRowid);
    return true;
  }).immediate;

  async function addSegment(loose: string[]): Promise<void> {
    const members = await gather(loose);
    if (members.size === 0) return;
    const data = writeSegment([...members.values()]);
    await nextTurn();
    if (!save(members, data, loose.length > 0)) for (const hash of members.keys()) loose.push(hash);
    await nextTurn();
  }

  /** `loose` are those that are in no segment yet. */
  async function lookUp(people: People): Promise<{ index: PeopleIndex; loose: string[] }> {
    await catchUp();
    const numbers = new Map<number, number>();
    const [segmentAt, resumeAt] = [new Int32Array(people.length).fill(-1), new Uint32Array(people.length)];
    const loose: string[] = [];
    const earlier = last;
    const found = await mapPolitely(people, (person, at) => {
      const before = person === earlier.people[at] ? earlier.places[at] : undefined;
      const place = before !== undefined && loaded.has(segmentOf(before)) ? before : places.get(person.document.hash);
      if (place === undefined && selectIsStored.get(person.document.hash)) loose.push(person.document.hash);
      if (place === undefined) return place;
      const id = segmentOf(place);
      if (!numbers.has(id)) numbers.set(id, numbers.size);
      segmentAt[at] = numbers.get(id) ?? -1;
      resumeAt[at] = place % MOST_TOKENS;
      return place;
    });
    last = { people, places: found };
    const segments = [...numbers.keys()].flatMap((id) => loaded.get(id)?.segment ?? []);
    return { index: { segments, segmentAt, resumeAt }, loose };
  }

  /** A resume that changes meanwhile takes its whole segment with it, so the others there are loose again. */
  async function locate(people: People): Promise<PeopleIndex> {
    for (let isFirstLook = true; ; isFirstLook = false) {
      const { index, loose } = await lookUp(people);
      if (loose.length === 0) return index;
      const small = selectSmall.all();
      if (isFirstLook && small.length > MOST_SMALL_SEGMENTS) drop(small);
      else while (loose.length > 0) await addSegment(loose);
    }
  }

  return {
    dropWith: (hash) => drop(selectHolding.all(hash)),
    async indexOf(people) {
      const index = indexes.get(people) ?? (await queue.add(async () => indexes.get(people) ?? locate(people)));
      indexes.set(people, index);
      return index;
    },
  };
}
