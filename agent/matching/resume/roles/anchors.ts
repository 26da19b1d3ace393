/** Decides which dates are those of a job, and which titles name a job that has no dates. */

import type { Span } from '../../../../common/document.ts';
import { indexAt } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import type { Period } from '../dates.ts';
import { type Features, flags, steps, stepsOver } from '../learnt/linear.ts';
import type { Page } from '../page.ts';
import { gistOf } from './phrase-features.ts';
import type { Field, Phrase } from './phrases.ts';

const { WORKED } = ENGLISH.patterns.roles;

/** What a role is read around: its dates, or else its title. */
export interface Anchor extends Span {
  /** The index of its line. */
  line: number;
  period: Period | null;
}

/** No more are read: a longer list is not a career. */
export const MOST_ANCHORS = 300;
const CHANCES = [0.05, 0.3, 0.6, 0.9];
/** How likely a title, an employer and both are within so many lines. */
const WITHIN = [0, 1, 3].map((reach) => ({
  reach,
  title: stepsOver(`title-within-${reach}`, CHANCES),
  employer: stepsOver(`employer-within-${reach}`, CHANCES),
  both: stepsOver(`both-within-${reach}`, CHANCES),
}));
/** The end of a current role. */
export const ONGOING = Number.MAX_SAFE_INTEGER;

export function datedAnchors({ periods, lines }: Page): Anchor[] {
  return periods.slice(0, MOST_ANCHORS).flatMap((period) => {
    const line = indexAt(lines, period.start);
    // A year in the middle of a sentence dates what the sentence tells of, unless that is a job's start.
    const words = lines[line]?.words ?? [];
    const isAside = !period.range && words.length > 14 && !words.some(({ key }) => WORKED.has(key));
    return isAside ? [] : { start: period.start, end: period.end, line, period };
  });
}

/** Of things in order, those on lines `from` to `to`. */
export function onLines<Each extends Span>({ lines }: Page, all: readonly Each[], from: number, to: number): Each[] {
  const start = lines[Math.max(0, from)]?.start ?? 0;
  const end = lines[Math.min(lines.length - 1, to)]?.end ?? 0;
  return all.slice(indexAt(all, start), indexAt(all, end) + 1).filter((each) => each.end > start && each.start < end);
}

export type Phrases = Readonly<Record<Field, readonly Phrase[]>>;

/** What stands on and around an anchor's line. */
function surroundings(page: Page, phrases: Phrases, anchor: Anchor): string[] {
  const { lines } = page;
  const index = anchor.line;
  const line = lines[index];
  if (!line) return [];
  const place = indexAt(line.words, anchor.start);
  const keysOf = (at: number): string[] => lines[at]?.words.slice(0, 30).map(({ key }) => key) ?? [];
  const best = (field: Field, reach: number): number =>
    Math.max(0, ...onLines(page, phrases[field], index - reach, index + reach).map(({ chance }) => chance));
  const heading = lines.slice(Math.max(0, index - 30), index + 1).findLast((each) => each.heading);
  return [
    'anchor',
    `section=${line.section}`,
    `headed=${line.headed}`,
    `label=${line.label?.kind}`,
    `gist=${gistOf(line.words)}`,
    `key-1=${line.words[place - 1]?.key}`,
    `key+1=${line.words[indexAt(line.words, anchor.end)]?.key}`,
    ...new Set(heading?.words.map(({ key }) => `heading=${key}`)),
    ...new Set(keysOf(index).map((key) => `on-line=${key}`)),
    ...new Set([...keysOf(index - 1), ...keysOf(index + 1)].map((key) => `beside=${key}`)),
    ...new Set([-2, -1, 1, 2].map((away) => `label-near=${lines[index + away]?.label?.kind}`)),
    ...WITHIN.flatMap((within) => {
      const [title, employer] = [best('title', within.reach), best('employer', within.reach)];
      return [...within.title(title), ...within.employer(employer), ...within.both(Math.min(title, employer))];
    }),
    ...steps('words', line.words.length, [1, 5, 12]),
    ...flags({
      bullet: line.bullet,
      bold: line.bold,
      wrapped: page.wrapped.has(line),
      'in-table': line.block.isInTable,
    }),
  ];
}

/** A project's dates lie within those of its job, which stand above it. */
export function liesWithin(period: Period, above: Period | undefined): boolean {
  if (!above?.range || above.first > period.first || (above.last ?? ONGOING) < (period.last ?? ONGOING)) return false;
  return above.first !== period.first || above.last !== period.last;
}

/** How many periods above or below one may have to do with it. */
const NEIGHBOURS = 8;

export function datedFeatures(page: Page, phrases: Phrases, anchor: Anchor): Features {
  const { period } = anchor;
  if (!period) return [];
  const { periods, lines } = page;
  const index = indexAt(periods, period.start);
  const isWork = (each: Period): boolean => each.range && lines[indexAt(lines, each.start)]?.section === 'experience';
  const above = periods.slice(Math.max(0, index - NEIGHBOURS), index).filter(isWork);
  const others = [...above, ...periods.slice(index + 1, index + NEIGHBOURS).filter(isWork)];
  const meets = (a: Period, b: Period): boolean => a.last !== null && Math.abs(b.first - a.last) <= 4;
  const form = period.range ? (period.last === null ? 'open' : 'range') : 'lone';
  const around = surroundings(page, phrases, anchor);
  return [
    ...around,
    ...(period.range
      ? []
      : around
          .filter((feature) => /^(?:label|gist|key|title|employer|both)/.test(feature))
          .map((feature) => `lone ${feature}`)),
    `form=${form}`,
    `form=${form} ${period.approximate}`,
    `form=${form} ${lines[anchor.line]?.section}`,
    ...(period.range ? steps('months', (period.last ?? ONGOING) - period.first, [0, 2, 5, 11]) : []),
    ...flags({
      'within-another': above.some((each) => liesWithin(period, each)),
      'meets-another': period.range && others.some((each) => meets(period, each) || meets(each, period)),
      'lone-among-ranges': !period.range && others.length > 0,
      'range-on-line': !period.range && lines[anchor.line]?.hasRange,
    }),
  ];
}

/** What the dated roles have already accounted for. */
export interface Taken {
  count: number;
  /** In lower case. */
  names: ReadonlySet<string>;
  phrases: ReadonlySet<Phrase>;
}

export function undatedFeatures(page: Page, phrases: Phrases, phrase: Phrase, taken: Taken): Features {
  const isKnown = ({ start, end }: Span): boolean => taken.names.has(page.text.slice(start, end).toLowerCase());
  const other = phrase.field === 'title' ? 'employer' : 'title';
  const partners = (reach: number): Phrase[] =>
    onLines(page, phrases[other], phrase.line - reach, phrase.line + reach).filter(({ chance }) => chance > 0.3);
  const isNew = (each: Phrase): boolean => !taken.phrases.has(each) && !isKnown(each);
  return [
    ...surroundings(page, phrases, { start: phrase.start, end: phrase.end, line: phrase.line, period: null }),
    `field=${phrase.field}`,
    ...steps('chance', phrase.chance, [0.3, 0.5, 0.7, 0.9, 0.97]),
    ...steps('dated-roles', taken.count, [0, 1]),
    ...[0, 1, 3].flatMap((reach) =>
      flags({
        [`new-partner-within-${reach}`]: partners(reach).some(isNew),
        [`old-partner-within-${reach}`]: !partners(reach).every(isNew),
      }),
    ),
    ...flags({ 'told-before': isKnown(phrase) }),
  ];
}
