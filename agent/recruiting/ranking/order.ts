/** Everybody in a job, best first, worked out from the top as far as somebody asks. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { addTo, emptyTally } from '../../../common/list/tally.ts';
import type { Verdict } from '../../../common/screening.ts';
import { giveWay, mapPolitely } from '../../../common/sequences.ts';
import type { Distribution } from '../../../servers/history/contract.ts';
import { FULL, TENTHS } from '../../matching/score/points.ts';
import { VERDICT_FROM } from '../../matching/score/weights.ts';
import type { Entry, Ranked } from './entry.ts';
import type { Field } from './field.ts';
import type { Scan } from './scan.ts';

/** So many of the best, and everybody down to the last of these people. */
export interface Reach {
  count?: number;
  ids?: readonly string[];
}

export const EVERYBODY: Reach = { count: Number.POSITIVE_INFINITY };

/** So many may all have applied, and each is shown and recorded. More are a library, of which few have to do with the job. */
const LARGEST_PILE = 3000;
const LEADERS_OF_A_LIBRARY = 100;
const COUNTED_FROM = VERDICT_FROM.maybe * TENTHS;

const tenthsOf = ({ assessment }: Ranked): number => Math.round(assessment.score * TENTHS);

export function leadersAmong(size: number): number {
  return size <= LARGEST_PILE ? size : LEADERS_OF_A_LIBRARY;
}

/** Ties fall by path, so that the order of reading never shows. */
async function bestFirst(people: Ranked[]): Promise<Ranked[]> {
  const byScore = Array.from({ length: FULL + 1 }, (): Ranked[] => []);
  await mapPolitely(people, (person) => byScore[FULL - tenthsOf(person)]?.push(person));
  const sorted: Ranked[] = [];
  await mapPolitely(byScore, (tied) => {
    for (const person of tied.sort((a, b) => (a.candidate.file < b.candidate.file ? -1 : 1))) sorted.push(person);
  });
  return sorted;
}

/** It never changes what it says. Another order, with some people scored anew, shares the scan. */
export class Order {
  readonly size: number;
  private sorted: { floor: number; people: Promise<Ranked[]> } | undefined;

  /** `singled` are those, by id, of whom more is known than their words, or who have reached criteria of a later round. */
  constructor(
    readonly field: Field,
    private readonly scan: Scan,
    private readonly singled: ReadonlyMap<string, Ranked> = new Map(),
  ) {
    this.size = field.candidates.length;
  }

  find(id: string): Ranked | undefined {
    const candidate = this.field.find(id);
    return this.singled.get(id) ?? (candidate && this.scan.plain(candidate));
  }

  async with(entries: Entry[]): Promise<Order> {
    if (entries.length === 0) return this;
    const singled = new Map(this.singled);
    for (const person of await mapPolitely(entries, (entry) => this.scan.assess(entry))) {
      if (person) singled.set(person.candidate.id, person);
    }
    return new Order(this.field, this.scan, singled);
  }

  /** Exactly the top of what judging everybody would give. */
  async top({ count = 0, ids = [] }: Reach): Promise<Ranked[]> {
    const wanted = new Set(ids.filter((id) => this.field.find(id)));
    if (count >= this.size) await this.scan.downTo(0);
    else await this.descend(count, wanted);
    const { floor } = this.scan;
    if (this.sorted?.floor !== floor) this.sorted = { floor, people: bestFirst(this.scoring(floor)) };
    const people = await this.sorted.people;
    const last = wanted.size > 0 ? people.findLastIndex(({ candidate }) => wanted.has(candidate.id)) : -1;
    const length = Math.max(count, last + 1);
    return length >= people.length ? people : people.slice(0, length);
  }

  /** Whether `verdicts` has nobody left to judge. */
  get isCounted(): boolean {
    return this.scan.floor <= COUNTED_FROM;
  }

  /** Only those who could be more than a "no go" are judged for it. */
  async verdicts(): Promise<Record<Verdict, number>> {
    await this.scan.downTo(COUNTED_FROM, giveWay);
    const counts = { go: 0, maybe: 0, no_go: 0 };
    for (const { assessment } of this.scoring(0)) counts[assessment.verdict]++;
    return { ...counts, no_go: this.size - counts.go - counts.maybe };
  }

  /** In the bands of the histogram. Of a library, whoever scores too little to have been judged is in the lowest. */
  async distribution(): Promise<Distribution> {
    const floor = leadersAmong(this.size) < this.size ? COUNTED_FROM : 0;
    await this.scan.downTo(floor);
    const tally = emptyTally();
    for (const { assessment } of this.scoring(floor)) addTo(tally, assessment);
    const bands = tally.bands.filter(({ from }) => from > 0 && from * TENTHS >= floor);
    const rest = bands.reduce((left, { people }) => left - people, this.size);
    return [{ from: 0, people: rest }, ...bands.map(({ from, people }) => ({ from, people }))];
  }

  /** Judges some more, and gives the share of everybody who has been. */
  async advance(): Promise<number> {
    if (this.scan.floor > 0) await this.scan.step();
    return this.scan.floor > 0 ? Math.min(this.scan.judged.length, this.size - 1) / this.size : 1;
  }

  private async descend(count: number, wanted: ReadonlySet<string>): Promise<void> {
    if (this.scan.floor === 0) return;
    const theirs = await mapPolitely([...wanted], (id) => this.find(id));
    await this.scan.downTo(theirs.reduce((least, one) => (one ? Math.min(least, tenthsOf(one)) : least), FULL));
    while (this.scan.floor > 0 && this.scoring(this.scan.floor).length < count) {
      await this.scan.downTo(this.scan.floor - TENTHS);
      // A point at which few stand gives no pause of its own.
      await nextTurn();
    }
  }

  /** Of those who have been judged, whoever has this many tenths. */
  private scoring(floor: number): Ranked[] {
    const { singled } = this;
    const plain = this.scan.judged.filter((one) => tenthsOf(one) >= floor && !singled.has(one.candidate.id));
    return plain.concat([...singled.values()].filter((one) => tenthsOf(one) >= floor));
  }
}
