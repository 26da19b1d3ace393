/** Which title and which employer belong to a job's dates. */

import type { Span } from '../../../../common/document.ts';
import { type Features, flags, scoreOf, stepsOver, type Weights } from '../learnt/linear.ts';
import type { Page } from '../page.ts';
import { type Anchor, onLines } from './anchors.ts';
import type { Field, Phrase } from './phrases.ts';

export interface Link {
  phrase: Phrase;
  /** Each counts three times over: see `variantsOf`. */
  general: Features;
  /** These count once. */
  fromTitle: Features;
}

/** In lines. An employer may head several roles, so the last one above counts from much further off. */
const REACH = 14;
const FAR_REACH = 60;
const LIKELY = 0.4;
/** A line of more words than this tells of duties. */
const LONG = 10;

const STEPS = {
  away: stepsOver('away', [0, 1, 2, 4, 7, REACH]),
  chance: stepsOver('chance', [0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.85, 0.95]),
  habitLine: stepsOver('habit-line', [0.2, 0.5, 0.8]),
  habitSide: stepsOver('habit-side', [0.3, 0.6, 0.85]),
  duties: { before: stepsOver('duties-before', [0, 2]), after: stepsOver('duties-after', [0, 2]) },
  outshone: stepsOver('outshone', [0, 0.2, 0.5, 0.8]),
};

interface Placed {
  phrase: Phrase;
  side: 'before' | 'after';
  /** Lines from the anchor. */
  away: number;
  /** Likely phrases of the same field, and other jobs' anchors, that stand between the two. */
  rivals: number;
  anchors: number;
}

function place(page: Page, anchor: Anchor, phrases: readonly Phrase[], jobs: readonly Anchor[]): Placed[] {
  const near = onLines(page, phrases, anchor.line - REACH, anchor.line + REACH);
  const far = onLines(page, phrases, anchor.line - FAR_REACH, anchor.line - REACH - 1).findLast(
    ({ chance }) => chance > LIKELY,
  );
  const all = far && !near.includes(far) ? [far, ...near] : near;
  const nearJobs = onLines(page, jobs, anchor.line - FAR_REACH, anchor.line + REACH);
  // An unlikely phrase in a bullet below or above a heading is part of a duty.
  const isDuty = ({ line, chance }: Phrase): boolean =>
    chance < LIKELY && page.lines[line]?.bullet === true && !page.lines[anchor.line]?.bullet;
  const likely = all.filter(({ chance }) => chance > LIKELY);
  return all
    .filter((phrase) => !isDuty(phrase))
    .map((phrase) => {
      const side = phrase.start < anchor.start ? 'before' : 'after';
      const between =
        side === 'before' ? { start: phrase.end, end: anchor.start } : { start: anchor.end, end: phrase.start };
      const isBetween = ({ start, end }: Span): boolean => start >= between.start && end <= between.end;
      return {
        phrase,
        side,
        away: Math.abs((side === 'before' ? phrase.lastLine : phrase.line) - anchor.line),
        rivals: likely.filter(isBetween).length,
        anchors: nearJobs.filter(isBetween).length,
      };
    });
}

/** The chance of the likeliest phrase that `holds` accepts, or 0. */
function bestChance(placed: readonly Placed[], holds: (each: Placed) => boolean): number {
  let best: Phrase | undefined;
  for (const each of placed) if (holds(each) && (!best || each.phrase.chance > best.chance)) best = each.phrase;
  return best ? best.chance : 0;
}

/** One resume repeats one shape: how many of its other jobs have such a phrase in the same place. */
function habitOf(others: readonly (readonly Placed[])[], isAlike: (each: Placed) => boolean): number {
  return others.reduce((sum, placed) => sum + bestChance(placed, isAlike), 0) / others.length;
}

function describe(
  page: Page,
  anchor: Anchor,
  placed: Placed,
  own: readonly Placed[],
  others: readonly (readonly Placed[])[],
): Features {
  const { phrase, side, away, rivals, anchors } = placed;
  const from = Math.min(phrase.lastLine, anchor.line);
  const crossed = page.lines.slice(from + 1, from + away + 1);
  const [line, anchorLine] = [page.lines[phrase.line], page.lines[anchor.line]];
  const isNext = (each: Placed): boolean => each.side === side && each.rivals === 0 && each.anchors === 0;
  const claims = others
    .map((each) => each.find((other) => other.phrase === phrase))
    .filter((claim) => claim !== undefined);
  const isBulleted = (each: Placed): boolean => page.lines[each.phrase.line]?.bullet ?? false;
  const isAlike = (each: Placed): boolean =>
    each.side === side && each.away === away && isBulleted(each) === isBulleted(placed);
  const isFilled = (each: readonly Placed[]): boolean => bestChance(each, isNext) > LIKELY;
  const features = [
    'link',
    `side=${side}`,
    `away=${side} ${Math.min(away, 5)}`,
    `rivals=${Math.min(rivals, 2)}`,
    `anchors=${side} ${Math.min(anchors, 2)}`,
  ].concat(
    STEPS.away(away),
    STEPS.chance(phrase.chance),
    STEPS.duties[side](crossed.slice(0, -1).filter((each) => each.bullet || each.words.length > LONG).length),
  );
  if (others.length > 0) {
    features.push(...STEPS.habitLine(habitOf(others, isAlike)));
    if (isNext(placed)) features.push(...STEPS.habitSide(habitOf(others, (each) => isNext(each) && each.away < 5)));
    // Where the first job has none above it or the last none below, that side is the wrong one for them all.
    if (isFilled(own) && others.every(isFilled)) features.push('side-always-filled');
  }
  return features.concat(
    STEPS.outshone(bestChance(own, (each) => each.anchors === 0) - phrase.chance),
    `label=${line?.label?.kind}`,
    flags({
      'only-likely-one':
        phrase.chance > LIKELY && own.every((each) => each === placed || each.phrase.chance < LIKELY / 2),
      'next-on-its-side': isNext(placed),
      'another-job-nearer': claims.some((other) => other.rivals === 0 && other.anchors === 0 && other.away < away),
      'only-job': others.length === 0,
      'same-sentence': crossed.every((each) => page.wrapped.has(each)),
    }),
    crossed.some((each) => each.afterGap) ? `gap-${side}` : [],
    crossed.some((each) => each.heading) ? `heading-${side}` : [],
    crossed.at(-1)?.bullet ? `bullet-${side}` : [],
    flags({
      'bullet-apart': line?.bullet && !anchorLine?.bullet,
      'other-section': line?.section !== anchorLine?.section,
      'both-labelled': away > 0 && line?.label && anchorLine?.label,
      'both-bold': away > 0 && line?.bold && anchorLine?.bold,
      'nearer-another': claims.some((other) => other.away < away),
      'on-line-of-another': away > 0 && claims.some((other) => other.away === 0),
      'one-on-own-line': away > 0 && own.some((each) => each.away === 0 && each.phrase.chance > LIKELY),
      undated: anchor.period === null,
    }),
  );
}

type Tier = 'likely' | 'unlikely';

function tierOf({ chance }: Phrase): Tier {
  return chance > LIKELY ? 'likely' : 'unlikely';
}

/** Its place and the resume's habit weigh differently for each field, and for a phrase that hardly looks the part. */
function variantsOf(feature: string, phrase: Phrase): Features {
  return [feature, `${phrase.field} ${feature}`, `${tierOf(phrase)} ${feature}`];
}

export function linkFeatures({ phrase, general, fromTitle }: Link): Features {
  return [...general.flatMap((feature) => variantsOf(feature, phrase)), ...fromTitle];
}

type VariantWeights = Map<string, number>;

/** What each feature's variants weigh together, for each sort of phrase. There are a few hundred in all. */
const variantWeights = new WeakMap<Weights, Record<Field, Record<Tier, VariantWeights>>>();

/** The score of `linkFeatures`, without naming each variant anew. */
export function linkScore(weights: Weights, { phrase, general, fromTitle }: Link): number {
  const bySort = variantWeights.get(weights) ?? {
    title: { likely: new Map(), unlikely: new Map() },
    employer: { likely: new Map(), unlikely: new Map() },
  };
  variantWeights.set(weights, bySort);
  const known: VariantWeights = bySort[phrase.field][tierOf(phrase)];
  let sum = scoreOf(weights, fromTitle);
  for (const feature of general) {
    let weight = known.get(feature);
    if (weight === undefined) {
      weight = scoreOf(weights, variantsOf(feature, phrase));
      known.set(feature, weight);
    }
    sum += weight;
  }
  return sum;
}

/** A title and its employer stand together. */
export function besideTitle(link: Link, title: Phrase | undefined, anchor: Anchor): Link {
  if (!title) return link;
  const { phrase, general } = link;
  const away = Math.min(4, Math.max(0, phrase.line - title.lastLine, title.line - phrase.lastLine));
  const isSameSide = phrase.start < anchor.start === title.start < anchor.start;
  return { phrase, general, fromTitle: [`from-title=${away}`, `from-title=${away} ${isSameSide}`] };
}

/** How many jobs on either side show the resume's shape. */
const SHOWING = 6;

/** For each anchor, the phrases of one field that could be its own. `jobs` are all the anchors of jobs, in order. */
export function findLinks(
  page: Page,
  anchors: readonly Anchor[],
  phrases: readonly Phrase[],
  jobs: readonly Anchor[],
): Link[][] {
  const all = anchors.map((anchor) => place(page, anchor, phrases, jobs));
  return anchors.map((anchor, index) => {
    const own = all[index] ?? [];
    const others = all.slice(Math.max(0, index - SHOWING), index + SHOWING + 1).filter((each) => each !== own);
    return own.map((placed) => ({
      phrase: placed.phrase,
      general: describe(page, anchor, placed, own, others),
      fromTitle: [],
    }));
  });
}
