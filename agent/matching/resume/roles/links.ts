/** Which title and which employer belong to a job's dates. */

import type { Span } from '../../../../common/document.ts';
import { type Features, flags, steps } from '../learnt/linear.ts';
import type { Page } from '../page.ts';
import { type Anchor, onLines } from './anchors.ts';
import type { Phrase } from './phrases.ts';

export interface Link {
  phrase: Phrase;
  features: Features;
}

/** In lines. An employer may head several roles, so the last one above counts from much further off. */
const REACH = 14;
const FAR_REACH = 60;
const LIKELY = 0.4;
/** A line of more words than this tells of duties. */
const LONG = 10;

interface Placed {
  phrase: Phrase;
  side: 'before' | 'after';
  /** Lines from the anchor. */
  away: number;
  /** Likely phrases of the same field, and other jobs' anchors, that stand between the two. */
  rivals: number;
  anchors: number;
  between: Span;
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
        rivals: all.filter((each) => each.chance > LIKELY && isBetween(each)).length,
        anchors: nearJobs.filter(isBetween).length,
        between,
      };
    });
}

/** One resume repeats one shape: how many of its other jobs have such a phrase in the same place. */
function habitOf(others: readonly (readonly Placed[])[], isAlike: (each: Placed) => boolean): number {
  const found = others.map((placed) => Math.max(0, ...placed.filter(isAlike).map(({ phrase }) => phrase.chance)));
  return found.reduce((sum, chance) => sum + chance, 0) / others.length;
}

function describe(
  page: Page,
  anchor: Anchor,
  placed: Placed,
  all: readonly (readonly Placed[])[],
  own: readonly Placed[],
): Features {
  const { phrase, side, away, rivals, anchors } = placed;
  const from = Math.min(phrase.lastLine, anchor.line);
  const crossed = page.lines.slice(from + 1, from + away + 1);
  const [line, anchorLine] = [page.lines[phrase.line], page.lines[anchor.line]];
  const others = all.filter((each) => each !== own);
  const isNext = (each: Placed): boolean => each.side === side && each.rivals === 0 && each.anchors === 0;
  const claims = others.flatMap((each) => each.filter((other) => other.phrase === phrase));
  const isBulleted = (each: Placed): boolean => page.lines[each.phrase.line]?.bullet ?? false;
  const isSentence = crossed.every((each) => page.wrapped.has(each));
  const habits =
    others.length === 0
      ? []
      : [
          ...steps(
            'habit-line',
            habitOf(
              others,
              (each) => each.side === side && each.away === away && isBulleted(each) === isBulleted(placed),
            ),
            [0.2, 0.5, 0.8],
          ),
          ...(isNext(placed)
            ? steps(
                'habit-side',
                habitOf(others, (each) => isNext(each) && each.away < 5),
                [0.3, 0.6, 0.85],
              )
            : []),
          // Where the first job has none above it or the last none below, that side is the wrong one for them all.
          ...flags({
            'side-always-filled': all.every((each) => each.some((one) => isNext(one) && one.phrase.chance > LIKELY)),
          }),
        ];
  const general = [
    'link',
    `side=${side}`,
    `away=${side} ${Math.min(away, 5)}`,
    `rivals=${Math.min(rivals, 2)}`,
    `anchors=${side} ${Math.min(anchors, 2)}`,
    ...steps('away', away, [0, 1, 2, 4, 7, REACH]),
    ...steps('chance', phrase.chance, [0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.85, 0.95]),
    ...steps(
      `duties-${side}`,
      crossed.slice(0, -1).filter((each) => each.bullet || each.words.length > LONG).length,
      [0, 2],
    ),
    ...habits,
    ...steps(
      'outshone',
      Math.max(0, ...own.filter((each) => each.anchors === 0).map((each) => each.phrase.chance)) - phrase.chance,
      [0, 0.2, 0.5, 0.8],
    ),
    `label=${line?.label?.kind}`,
    ...flags({
      'only-likely-one':
        phrase.chance > LIKELY && own.every((each) => each === placed || each.phrase.chance < LIKELY / 2),
      'next-on-its-side': isNext(placed),
      'another-job-nearer': claims.some((other) => other.rivals === 0 && other.anchors === 0 && other.away < away),
      'only-job': others.length === 0,
      'same-sentence': isSentence,
      [`gap-${side}`]: crossed.some((each) => each.afterGap),
      [`heading-${side}`]: crossed.some((each) => each.heading),
      [`bullet-${side}`]: crossed.at(-1)?.bullet,
      'bullet-apart': line?.bullet && !anchorLine?.bullet,
      'other-section': line?.section !== anchorLine?.section,
      'both-labelled': away > 0 && line?.label && anchorLine?.label,
      'both-bold': away > 0 && line?.bold && anchorLine?.bold,
      'nearer-another': claims.some((other) => other.away < away),
      'on-line-of-another': away > 0 && claims.some((other) => other.away === 0),
      'one-on-own-line': away > 0 && own.some((each) => each.away === 0 && each.phrase.chance > LIKELY),
      undated: anchor.period === null,
    }),
  ];
  // Its place and the resume's habit weigh differently for a phrase that hardly looks the part.
  const tier = phrase.chance > LIKELY ? 'likely' : 'unlikely';
  return general.flatMap((feature) => [feature, `${phrase.field} ${feature}`, `${tier} ${feature}`]);
}

/** A title and its employer stand together. */
export function besideTitle({ phrase, features }: Link, title: Phrase | undefined, anchor: Anchor): Link {
  if (!title) return { phrase, features };
  const away = Math.min(4, Math.max(0, phrase.line - title.lastLine, title.line - phrase.lastLine));
  const isSameSide = phrase.start < anchor.start === title.start < anchor.start;
  return { phrase, features: [...features, `from-title=${away}`, `from-title=${away} ${isSameSide}`] };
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
    const around = all.slice(Math.max(0, index - SHOWING), index + SHOWING + 1);
    return own.map((placed) => ({ phrase: placed.phrase, features: describe(page, anchor, placed, around, own) }));
  });
}
