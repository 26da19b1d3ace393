/** Judges a job's people on their words alone, the likeliest first, and only as far down as is asked. */
import { mapPolitely } from '../../../common/sequences.ts';
import type { Library } from '../../library/library.ts';
import type { Candidate } from '../../library/store/stock.ts';
import type { PackedResume } from '../../matching/score/assessment.ts';
import type { PoolScorer } from '../../matching/score/pool.ts';
import type { Entry, Ranked } from './entry.ts';

/** How many more are judged at each step towards everybody: a fifth of a second's work. */
const STEP = 1500;

const NO_EXTRAS = {};

/** What is known of one person's score. */
const Known = { roughly: 0, closely: 1, judged: 2 } as const;

interface Ceilings {
  /** In tenths, by place in the field. */
  tenths: Uint16Array;
  closer(place: number): number;
}

interface ScanParts extends Pick<Entry, 'brief' | 'scorer'> {
  pool: PoolScorer;
  library: Pick<Library, 'packedOf' | 'indexOf'>;
  signal: AbortSignal;
}

export class Scan {
  /** In the order of judging. Whoever has left the library meanwhile is passed over. */
  readonly judged: Ranked[] = [];
  /** In tenths. Everybody who scores this much has been judged. */
  floor = Number.POSITIVE_INFINITY;
  private readonly known: Uint8Array;
  private ceilings: Promise<Ceilings> | undefined;
  private stepping: Promise<void> | undefined;
  private steppedTo = 0;

  constructor(
    readonly candidates: readonly Candidate[],
    private readonly parts: ScanParts,
  ) {
    this.known = new Uint8Array(candidates.length);
  }

  /** Undefined when their resume has left the library. The pool, which remembers, has the first round's criteria. */
  assess({ candidate, brief, scorer, extras }: Entry): Ranked | undefined {
    const { pool, library } = this.parts;
    const load = (): PackedResume | undefined => library.packedOf(candidate.document.hash);
    const packed = brief === this.parts.brief ? undefined : load();
    const assessment = packed ? scorer.assess(packed, extras) : pool.assess(candidate.document, load, extras);
    return assessment && { candidate, brief, scorer, extras, assessment };
  }

  /** The person as their words alone place them, whether or not the scan has come to them. */
  plain(candidate: Candidate): Ranked | undefined {
    const { brief, scorer } = this.parts;
    return this.assess({ candidate, brief, scorer, extras: NO_EXTRAS });
  }

  async downTo(floor: number, pause?: () => Promise<void>): Promise<void> {
    while (floor <= 0 && this.floor > 0) await this.step();
    if (floor >= this.floor) return;
    this.ceilings ??= this.measure();
    const { tenths, closer } = await this.ceilings.catch((error: unknown) => {
      this.ceilings = undefined;
      throw error;
    });
    const due: number[] = [];
    for (let place = 0; place < tenths.length; place++) {
      if ((tenths[place] ?? 0) >= floor && this.known[place] !== Known.judged) due.push(place);
    }
    const examine = (place: number): void => {
      if (this.known[place] === Known.roughly) {
        tenths[place] = closer(place);
        this.known[place] = Known.closely;
      }
      if ((tenths[place] ?? 0) >= floor) this.judge(place);
    };
    await mapPolitely(due, examine, pause);
    this.floor = Math.min(this.floor, floor);
  }

  /** Judges some more of everybody, for which no ceiling is needed. Those who ask meanwhile share the step. */
  step(): Promise<void> {
    this.parts.signal.throwIfAborted();
    const length = Math.min(STEP, this.candidates.length - this.steppedTo);
    const places = Array.from({ length }, (_, at) => this.steppedTo + at);
    this.stepping ??= mapPolitely(places, (place) => this.judge(place))
      .then(() => {
        this.steppedTo += length;
        if (this.steppedTo === this.candidates.length) this.floor = 0;
      })
      .finally(() => {
        this.stepping = undefined;
      });
    return this.stepping;
  }

  private judge(place: number): void {
    const candidate = this.candidates[place];
    if (!candidate || this.known[place] === Known.judged) return;
    const person = this.plain(candidate);
    if (person) this.judged.push(person);
    this.known[place] = Known.judged;
  }

  private async measure(): Promise<Ceilings> {
    const { pool, library } = this.parts;
    const { segments, segmentAt, resumeAt } = await library.indexOf(this.candidates);
    await mapPolitely(
      segments.flatMap((segment) => pool.stepsIn(segment)),
      (step) => step(),
    );
    const measured = await mapPolitely(segments, (segment) => {
      const prospects = pool.prospectsIn(segment);
      return { prospects, rough: pool.ceilings.rough(prospects) };
    });
    const tenths = new Uint16Array(this.candidates.length);
    for (let place = 0; place < tenths.length; place++) {
      tenths[place] = measured[segmentAt[place] ?? -1]?.rough[resumeAt[place] ?? 0] ?? 0;
    }
    function closer(place: number): number {
      const prospects = measured[segmentAt[place] ?? -1]?.prospects;
      return prospects ? pool.ceilings.close(prospects, resumeAt[place] ?? 0) : 0;
    }
    return { tenths, closer };
  }
}
