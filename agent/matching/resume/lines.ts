import { type Passage, passage, passagesOf, split, trim } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN } from '../language/writing.ts';
import type { SectionKind } from './profile.ts';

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

/** Where a resume that lost its line breaks had them: at a heading in capitals, a bullet or a sentence's end. */
const HEADING =
  /(?:(?:WORK|PROFESSIONAL|TECHNICAL) )?(?:SUMMARY|PROFILE|EXPERIENCE|EDUCATION|SKILLS|CERTIFICATIONS)\b:?/;
const LOST_BREAK = pattern(
  'g',
  ' ',
  anyOf(
    pattern('', '(?<!WORK |PROFESSIONAL |TECHNICAL )(?=', anyOf(HEADING, BULLET_SIGN), ')'),
    pattern('', '(?<=', HEADING, ' )'),
    /(?<=\w{3}\. )(?=[A-Z])/,
  ),
);
/** No resume of this length has so few lines of its own. */
const RUN_ON = { length: 200, lines: 2 };

function rawLines(text: string): Passage[] {
  const lines = passagesOf(text, LINE);
  const isRunOn = text.length > RUN_ON.length && lines.length <= RUN_ON.lines;
  return isRunOn ? lines.flatMap((line) => split(line, LOST_BREAK)) : lines;
}

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let previousEnd = 0;
  for (const raw of rawLines(text)) {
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
