/** Finds where on the page each labelled role stands. */

import { passagesOf } from '../../agent/matching/document/spans.ts';
import { fold } from '../../agent/matching/language/fold.ts';
import { monthText } from '../../agent/matching/language/months.ts';
import type { Period } from '../../agent/matching/resume/dates.ts';
import type { Page } from '../../agent/matching/resume/page.ts';
import { type Anchor, datedAnchors } from '../../agent/matching/resume/roles/anchors.ts';
import type { HeadingWord } from '../../agent/matching/resume/roles/heading-words.ts';
import { FIELDS, type Field, LONGEST_PHRASE } from '../../agent/matching/resume/roles/phrases.ts';
import { WORD } from '../../agent/matching/resume/words.ts';
import type { Span } from '../../common/document.ts';
import type { LabelledRole } from './labels.ts';

/** A place where a title or an employer is written. `first` and `last` count the heading words. */
export interface Mention extends Span {
  field: Field;
  first: number;
  last: number;
  line: number;
}

export interface AlignedRole {
  label: LabelledRole;
  /** Every place that has its dates, the one with its heading first. */
  anchors: Anchor[];
  /** Every place that has its words, the one in its heading first. */
  mentions: Record<Field, Mention[]>;
}

/** In lines: what stands further from the dates is no part of their heading. */
export const NEAR = 8;

function mentionsOf({ text }: Page, words: readonly HeadingWord[], field: Field, wording: string | null): Mention[] {
  const wanted = passagesOf(wording ?? '', WORD).map((word) => fold(word.text));
  if (wanted.length === 0 || wanted.length > LONGEST_PHRASE) return [];
  return words.flatMap(({ word, line }, first) => {
    const isThere = wanted.every((key, offset) => {
      const each = words[first + offset];
      return (
        each &&
        fold(text.slice(each.word.start, each.word.end)) === key &&
        (offset === 0 || (!each.isCut && key !== 'as' && (each.gap !== ')' || wording?.includes('('))))
      );
    });
    const last = first + wanted.length - 1;
    return isThere ? { field, first, last, line, start: word.start, end: words[last]?.word.end ?? word.end } : [];
  });
}

function hasDates({ start, end }: LabelledRole, period: Period): boolean {
  const isSame = (month: number, when: string): boolean => monthText(month).startsWith(when.slice(0, 4));
  if (start === null || !isSame(period.first, start)) return false;
  if (end === null || !period.range) return true;
  return end === 'present' || period.last === null
    ? period.last === null && end === 'present'
    : isSame(period.last, end);
}

function nearestFirst(mentions: readonly Mention[], line: number, used: ReadonlySet<number>): Mention[] {
  const away = (mention: Mention): number => Math.abs(mention.line - line) + (used.has(mention.first) ? 3 : 0);
  return mentions.toSorted((a, b) => away(a) - away(b));
}

export function alignRoles(page: Page, words: readonly HeadingWord[], roles: readonly LabelledRole[]): AlignedRole[] {
  const dated = datedAnchors(page);
  const [usedWords, usedAnchors] = [new Set<number>(), new Set<Anchor>()];
  return roles.map((label) => {
    const all = {
      title: mentionsOf(page, words, 'title', label.title),
      employer: mentionsOf(page, words, 'employer', label.employer),
    };
    const spread = (line: number): number =>
      FIELDS.reduce(
        (sum, field) => sum + Math.min(NEAR, ...all[field].map((mention) => Math.abs(mention.line - line))),
        0,
      );
    const misfit = (anchor: Anchor): number =>
      spread(anchor.line) +
      (anchor.period?.range ? 0 : NEAR) +
      (monthText(anchor.period?.first ?? 0).startsWith(label.start ?? '') ? 0 : 3) +
      (usedAnchors.has(anchor) ? NEAR : 0);
    const anchors = dated
      .filter(({ period }) => period && hasDates(label, period))
      .sort((a, b) => misfit(a) - misfit(b));
    const astray = ({ line, first }: Mention): number =>
      spread(line) + (page.lines[line]?.section === 'experience' ? 0 : 4) + (usedWords.has(first) ? NEAR : 0);
    const line = (anchors[0] ?? [...all.title, ...all.employer].sort((a, b) => astray(a) - astray(b))[0])?.line ?? 0;
    const mentions = {
      title: nearestFirst(all.title, line, usedWords),
      employer: nearestFirst(all.employer, line, usedWords),
    };
    for (const field of FIELDS) usedWords.add(mentions[field][0]?.first ?? -1);
    if (anchors[0]) usedAnchors.add(anchors[0]);
    return { label, anchors, mentions };
  });
}
