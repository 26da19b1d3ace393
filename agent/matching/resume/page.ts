/** The resume as the readers of its career see it: with nothing personal left, and each line's words and section known. */

import { hasMixedCase } from '../language/writing.ts';
import type { Period } from './dates.ts';
import type { Model } from './learnt/model.ts';
import type { Line } from './lines.ts';
import type { SectionKind } from './profile.ts';
import { labelSections } from './sections/sections.ts';
import { splitWords, type Word } from './words.ts';
import { findWrapped } from './wrapping.ts';

export interface PageLine extends Line {
  words: readonly Word[];
  hasRange: boolean;
  /** The kind of the heading above it, which its own words may have overruled. */
  headed: SectionKind;
}

export interface Page {
  text: string;
  lines: readonly PageLine[];
  /** The lines that go on from the one above. */
  wrapped: ReadonlySet<Line>;
  periods: readonly Period[];
  mixedCase: boolean;
}

export interface Masked {
  text: string;
  lines: readonly Line[];
  periods: readonly Period[];
}

export function pageOf({ text, lines: headedLines, periods }: Masked, model: Model): Page {
  const words = headedLines.map((line) => splitWords(line, periods, model.words));
  const sections = labelSections(headedLines, words, model.sections);
  // Field by field: V8 gives each object that a spread extends a shape of its own, which slows all that reads it.
  const lines = headedLines.map((line, index) => ({
    start: line.start,
    end: line.end,
    text: line.text,
    block: line.block,
    bullet: line.bullet,
    bold: line.bold,
    afterGap: line.afterGap,
    label: line.label,
    opens: line.opens,
    heading: line.heading,
    words: words[index] ?? [],
    hasRange: words[index]?.some(({ kind }) => kind === 'range') ?? false,
    headed: line.section,
    section: sections[index] ?? line.section,
  }));
  const mixedCase = hasMixedCase(text);
  return { text, lines, wrapped: findWrapped(lines, mixedCase), periods, mixedCase };
}
