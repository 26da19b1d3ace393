import { anyOf, pattern } from '../text/pattern.ts';
import { BULLET_SIGN } from '../text/writing.ts';
import type { SectionKind } from './profile.ts';
import { type Passage, passage, passagesOf, trim } from './spans.ts';

/** A line that says something, without its bullet or Markdown marks. */
export interface Line extends Passage {
  bullet: boolean;
  /** An empty line stands above it. */
  afterGap: boolean;
  section: SectionKind;
  /** It is a section's heading and nothing else. */
  heading: boolean;
}

/** "- ", "* ", "o ", "1. ", and "-Led" without its space. */
const TYPED_BULLET = /[-–—*+>o§]\s|\d{1,2}[.)]\s|-(?=[A-Za-z])/;
const BULLET = pattern('', '^', anyOf(BULLET_SIGN, TYPED_BULLET));
const SPACE = /[\s\u200B]/;
/** Spaces, and Markdown's emphasis and table borders. */
const DECORATION = /[\s\u200B*_|=]/;
const MARKDOWN_HEADING = /^#{1,6}(?=\s)/;
const SAYS_SOMETHING = /[\p{L}\d]/u;
const LINE = /[^\n\r\f\v\u2028\u2029]+/g;
const ONE_BREAK = /^(?:\r\n|\s)?$/;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let previousEnd = 0;
  for (const raw of passagesOf(text, LINE)) {
    const whole = trim(raw, SPACE);
    const bullet = BULLET.exec(whole.text)?.[0];
    const marker = bullet ?? MARKDOWN_HEADING.exec(whole.text)?.[0] ?? '';
    const { start, end, text: content } = trim(passage(text, whole.start + marker.length, whole.end), DECORATION);
    if (!SAYS_SOMETHING.test(content)) continue;
    const afterGap = raw.start - previousEnd > 1 && !ONE_BREAK.test(text.slice(previousEnd, raw.start));
    lines.push({
      start,
      end,
      text: content,
      bullet: bullet !== undefined,
      afterGap,
      section: 'header',
      heading: false,
    });
    previousEnd = raw.end;
  }
  return lines;
}

/** What blanking leaves at the ends of a line: the comma of ", RN". */
const LEFT_OVER = /[\s*_|=,;:•·–—-]/;

/** The same lines as `masked` has them, less those of which nothing is left. */
export function maskLines(lines: readonly Line[], masked: string): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const now = passage(masked, line.start, line.end);
    if (now.text === line.text) kept.push(line);
    else if (SAYS_SOMETHING.test(now.text)) kept.push({ ...line, ...trim(now, LEFT_OVER) });
  }
  return kept;
}
