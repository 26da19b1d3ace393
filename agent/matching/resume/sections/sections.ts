/**
 * Labels each line with its section. Headings say most, but people leave them out, and a PDF may give them apart from
 * what they head; so each line's own words have a say, and the best labelling of the whole text is chosen.
 */

import { ENGLISH } from '../../language/english.ts';
import { addWeights, type Features, type Weights } from '../learnt/linear.ts';
import { bestLabels, type Step } from '../learnt/viterbi.ts';
import type { Heading, Line } from '../lines.ts';
import { SECTION_KINDS, type Section, type SectionKind } from '../profile.ts';
import type { Word } from '../words.ts';

const { DECLARATION, AIM, STUDY, WORKED_AS } = ENGLISH.patterns.sections;

/** In the units of the lines' scores, of which one line has at most `MOST_SAY`. */
const COST = {
  /** Reading on past a firm heading takes several lines that plainly belong to the section before it. */
  ignoreFirmHeading: 9,
  /** A doubtful heading opens a section only if what follows bears it out. */
  followDoubtfulHeading: 3,
  /** With no heading, at a line that such a section might begin with. */
  openAtCue: 4,
  openAnywhere: 14,
  /** A heading's second meaning. */
  otherKind: 0.5,
};
const MOST_SAY = 2;
/** Minus zero makes it a list of fractions from the start, which V8 would otherwise convert at each first addition. */
const NO_FITS = SECTION_KINDS.map(() => -0);
/** A line's first words tell enough. */
const WORDS_READ = 10;
const KINDS_OF_WORD: Readonly<Record<string, string>> = { job: '?job', place: '?place' };
const AFTER_LETTER: Heading = { kinds: ['header'], inline: true, firm: true };

export function lineFeatures(line: Line, words: readonly Word[]): Features {
  const features = [words.length < 5 ? 'short-line' : 'long-line'];
  for (const { key, kind } of words.slice(0, WORDS_READ))
    features.push(key === '?' ? (KINDS_OF_WORD[kind] ?? key) : key);
  if (line.label) features.push(`label=${line.label.kind}`);
  if (line.text.includes('%')) features.push('has-percent');
  return features;
}

/** The sections that could begin at this line without a heading. */
function cuesOf(line: Line, words: readonly Word[]): SectionKind[] {
  const has = (kind: Word['kind']): boolean => words.some((word) => word.kind === kind);
  const label = line.label?.kind;
  const cues: SectionKind[] = [];
  const mayHeadRole = has('range') || (!line.bullet && words.length < 12 && (has('job') || has('firm')));
  if (mayHeadRole || label === 'title' || label === 'employer' || WORKED_AS.test(line.text)) cues.push('experience');
  if (STUDY.test(line.text)) cues.push('education');
  if (label === 'contact' || DECLARATION.test(line.text)) cues.push('personal');
  if (AIM.test(line.text)) cues.push('objective');
  return cues;
}

/** How well each kind fits a line, from `-MOST_SAY` to 0. */
function fitsOf(features: Features, weights: Weights): number[] {
  const scores = NO_FITS.slice();
  addWeights(weights, features, scores);
  const best = Math.max(...scores);
  for (let kind = 0; kind < scores.length; kind++) scores[kind] = Math.max(-MOST_SAY, ((scores[kind] ?? 0) - best) / 2);
  return scores;
}

/** What it takes to go on in each kind of section at this line, and to open one. */
function costsOf(heading: Heading | undefined, cues: readonly SectionKind[]): Omit<Step, 'fits'> {
  const keep = SECTION_KINDS.map((kind) =>
    heading?.firm && !heading.kinds.includes(kind) ? COST.ignoreFirmHeading : 0,
  );
  const change = SECTION_KINDS.map((kind, label) => {
    if (heading?.kinds.includes(kind))
      return (heading.firm ? 0 : COST.followDoubtfulHeading) + (kind === heading.kinds[0] ? 0 : COST.otherKind);
    if (kind === 'header' || kind === 'letter' || kind === 'references') return Number.POSITIVE_INFINITY;
    return (cues.includes(kind) ? COST.openAtCue : COST.openAnywhere) + (keep[label] ?? 0);
  });
  return { keep, change };
}

export function labelSections(
  lines: readonly Line[],
  words: readonly (readonly Word[])[],
  weights: Weights,
): SectionKind[] {
  const plain = costsOf(undefined, []);
  const steps = lines.map((line, index) => {
    const own = words[index] ?? [];
    // The line that ended a letter may have held nothing but the writer's name, and be gone.
    const heading = line.section === 'header' && lines[index - 1]?.section === 'letter' ? AFTER_LETTER : line.opens;
    const cues = cuesOf(line, own);
    const { keep, change } = heading || cues.length > 0 ? costsOf(heading, cues) : plain;
    return { keep, change, fits: fitsOf(line.heading ? [] : lineFeatures(line, own), weights) };
  });
  return bestLabels(steps, SECTION_KINDS.length).map((label) => SECTION_KINDS[label] ?? 'other');
}

/** Divides a text of `length` characters where its lines change section, and at each heading. */
export function sectionsOf(lines: readonly Line[], length: number): Section[] {
  const starts = lines.filter((line, index) => line.section !== lines[index - 1]?.section);
  if (starts.length === 0) return [{ kind: 'header', start: 0, end: length }];
  return starts.map(({ section, start }, index) => ({
    kind: section,
    start: index === 0 ? 0 : start,
    end: starts[index + 1]?.start ?? length,
  }));
}
