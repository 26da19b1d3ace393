/** What a table leaves out of a large ranking: its further rows, a page at a time, and their counts. */

import { type Arrangement, comparisonOf, filterOf } from '../../../common/list/arrangement.ts';
import type { ListedRow } from '../../../common/list/row.ts';
import { addTo, emptyTally, type Tally } from '../../../common/list/tally.ts';
import { FirstFew, mapPolitely } from '../../../common/sequences.ts';
import { firstStanding } from '../../../servers/history/contract.ts';
import { type Facet, facetsOf } from '../../library/glance/facets.ts';
import { factKeys } from '../../library/glance/fact-keys.ts';
import type { Ranked } from './entry.ts';
import { type FactRow, factRowOf, glanceAt } from './fact-sheet.ts';
import { EVERYBODY, leadersAmong, type Reach } from './order.ts';
import { nameOf, type Ranking, standingOf, titleOf, whoMatter } from './ranking.ts';

/** Whom the user's list is of, and in which order. */
export interface Listing {
  /** Null for everybody. */
  stage: string | null;
  arrangement: Arrangement;
}

export interface PageRequest extends Listing {
  /** The id of the last row of the page before. */
  after?: string | null;
  limit?: number;
}

export interface Page {
  revision: number;
  rows: FactRow[];
  /** What the next page comes after. Null on the last. */
  next: string | null;
}

export interface Remainder {
  revision: number;
  /** The share of everybody who has been judged. Asking again judges more. */
  judged: number;
  /** Null until that is all. */
  counts: {
    /** Of those who are not in the table. */
    tally: Tally;
    /** Of everybody. */
    facets: Facet[];
  } | null;
}

const PAGE = 100;
/** When the best do not fill a page, this many times as many are looked at. */
const DEEPER = 4;

interface Lister {
  /** It is made of everybody, so it has only what sorting and filtering read. */
  listedRowOf(person: Ranked, place: number): ListedRow;
  /** Their row, if they are in the stage and pass the filters. */
  listed(person: Ranked, place: number): ListedRow | null;
  compare(a: ListedRow, b: ListedRow): number;
}

function listerOf(ranking: Ranking, { stage, arrangement }: Listing, blind: boolean): Lister {
  const columns = { criteria: ranking.brief.criteria, facets: factKeys(blind).map((key) => ({ key })) };
  const passes = filterOf(columns, (id) => standingOf(ranking, id), arrangement);
  const used = factKeys(blind).filter((key) => key === arrangement.sort || arrangement.facts[key]?.length);

  function listedRowOf(person: Ranked, place: number): ListedRow {
    const { id, file } = person.candidate;
    const { years, score, verdict, statuses } = person.assessment;
    const glance = used.length > 0 ? glanceAt(ranking, person, blind, used) : {};
    const [name, title] = [blind ? null : nameOf(person), titleOf(person)];
    return { rank: place + 1, id, name, title, file: blind ? '' : file, years, score, verdict, statuses, glance };
  }

  function listed(person: Ranked, place: number): ListedRow | null {
    if (stage !== null && standingOf(ranking, person.candidate.id).stage !== stage) return null;
    const row = listedRowOf(person, place);
    return passes(row) ? row : null;
  }

  return { listedRowOf, listed, compare: comparisonOf(columns, arrangement) };
}

/** The ids of everybody whom the pages would come to, best first. */
export async function everybodyListed(ranking: Ranking, listing: Listing, blind = false): Promise<string[]> {
  const { listed } = listerOf(ranking, listing, blind);
  const ids = await mapPolitely(await ranking.order.top(EVERYBODY), (person, place) => listed(person, place)?.id);
  return ids.filter((id) => id !== undefined);
}

/** How many of those are not in the table, whose own rows the window counts as decisions are made. */
export async function othersListed(ranking: Ranking, listing: Listing, blind = false): Promise<number> {
  const inTable = new Set(whoMatter(ranking).map(({ person }) => person.candidate.id));
  return (await everybodyListed(ranking, listing, blind)).filter((id) => !inTable.has(id)).length;
}

export async function pageOf(ranking: Ranking, request: PageRequest, blind = false): Promise<Page> {
  const { after, limit = PAGE } = request;
  const { listedRowOf, listed, compare } = listerOf(ranking, request, blind);

  /** One more than a page, to tell whether another follows. */
  async function firstAmong(people: Ranked[]): Promise<ListedRow[]> {
    const place = after ? people.findIndex(({ candidate }) => candidate.id === after) : -1;
    const previous = people[place] && listedRowOf(people[place], place);
    const first = new FirstFew(limit + 1, compare);
    await mapPolitely(people, (person, at) => {
      const row = listed(person, at);
      if (row && (!previous || compare(row, previous) > 0)) first.offer(row);
    });
    return first.sorted();
  }

  let { count, ids } = reachFor(ranking, request);
  let people = await ranking.order.top({ count, ids });
  let found = await firstAmong(people);
  while (found.length <= limit && count < ranking.size && !isEnough(ranking, request, people)) {
    count = Math.max(count, people.length) * DEEPER;
    people = await ranking.order.top({ count, ids });
    found = await firstAmong(people);
  }
  const rows = found.slice(0, limit).flatMap(({ rank }) => {
    const person = people[rank - 1];
    return person ? factRowOf(ranking, person, rank - 1, blind) : [];
  });
  const next = found.length > limit ? (rows.at(-1)?.id ?? null) : null;
  return { revision: ranking.revision, rows, next };
}

/** Whoever has a later stage or a mark has an application, and so is among the ranking's people already. */
function isOfApplications({ job }: Ranking, { stage, arrangement: { decision } }: PageRequest): boolean {
  return (stage !== null && stage !== firstStanding(job).stage) || decision === 'advance' || decision === 'maybe';
}

function reachFor(ranking: Ranking, request: PageRequest): Required<Reach> {
  const { arrangement, after } = request;
  const isFromTheTop = arrangement.sort === 'rank' && !arrangement.reversed;
  const count = isFromTheTop || isOfApplications(ranking, request) ? ranking.people.length : ranking.size;
  return { count, ids: after ? [after] : [] };
}

/** Whether nobody below these could be on the page. */
function isEnough(ranking: Ranking, request: PageRequest, people: Ranked[]): boolean {
  const isPastTheGo = request.arrangement.verdict === 'go' && people.at(-1)?.assessment.verdict !== 'go';
  return isOfApplications(ranking, request) || isPastTheGo;
}

export async function remainderOf(ranking: Ranking, blind = false): Promise<Remainder> {
  const { revision, order, applications } = ranking;
  const judged = await order.advance();
  if (judged < 1) return { revision, judged, counts: null };
  const tally = emptyTally();
  const leaders = leadersAmong(ranking.size);
  const glances = await mapPolitely(await order.top(EVERYBODY), (person, place) => {
    if (place >= leaders && !applications.has(person.candidate.id)) addTo(tally, person.assessment);
    return glanceAt(ranking, person, blind);
  });
  return { revision, judged, counts: { tally, facets: await facetsOf(glances, blind) } };
}
