import type { Span } from '../../../common/document.ts';
import { Degree } from '../../../common/screening.ts';
import { indexAt } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { isWorkWord } from '../language/job-titles.ts';
import { squeeze } from '../language/writing.ts';
import { type DegreeMention, describeDegrees } from './degrees.ts';
import { chanceOf } from './learnt/linear.ts';
import type { Model } from './learnt/model.ts';
import type { Line } from './lines.ts';
import type { Page } from './page.ts';
import type { Education, Profile } from './profile.ts';

const {
  IS_UNFINISHED,
  PART_OF,
  NOTE,
  STATUS_CELL,
  STILL_THERE,
  BEFORE_FIELD,
  AFTER_FIELD,
  IN_SUBJECT,
  SAYS_NO_SUBJECT,
  SCHOOL,
} = ENGLISH.patterns.education;

const YEAR = /\b(?:19|20)\d\d\b/;
const FIELD = /^\p{L}[\p{L}&/' ]{1,70}/u;

/** `rest` is what follows the degree on its line. */
function fieldOf(rest: string, subject: string | null): string | null {
  // "MEng Civil Engineering" narrows the subject that its letters name.
  const narrows = subject && new RegExp(`^ (?:\\w+ ){1,2}${subject}\\b`, 'i').test(rest);
  // "B.E. Electronics" names its branch.
  if (subject && subject !== 'engineering' && !narrows && !IN_SUBJECT.test(rest)) return subject;
  const field = squeeze(FIELD.exec(rest.replace(BEFORE_FIELD, ''))?.[0].replace(AFTER_FIELD, '') ?? '');
  const school = field.search(SCHOOL);
  // With no comma before the school's name, only the words known to be a subject are kept.
  const words = field
    .slice(0, school < 0 ? undefined : school)
    .trim()
    .split(' ');
  const kept = school < 0 ? words : words.slice(0, words.findLastIndex((word) => isWorkWord(word.toLowerCase())) + 1);
  return kept.join(' ') || subject;
}

/** Whether the lines around a degree say that it is still being studied for. `limit` is where the next degree begins. */
function isNotedUnfinished(lines: readonly Line[], line: Line, limit: number, schoolFirst: boolean): boolean {
  const index = indexAt(lines, line.start);
  const below = lines.slice(index + 1, index + 3).filter((note) => note.section === 'education' && note.end < limit);
  const school = schoolFirst ? lines[index - 1] : below.find((note) => YEAR.test(note.text));
  return (
    lines.slice(index + 1, index + 5).some((note) => note.end < limit && STATUS_CELL.test(note.text)) ||
    below.some((note) => NOTE.test(note.text)) ||
    (!YEAR.test(line.text) && STILL_THERE.test(school?.text ?? ''))
  );
}

/** How much of a long line is taken to be about a degree in it. */
const BEFORE = 120;
const AFTER = 200;
/** The same in a sentence, where "currently" may soon be about something else. */
const NEAR = 50;

/** Each mention with its subject, and whether it was completed. */
export function asEducation({ text, lines, wrapped }: Page, mentions: readonly DegreeMention[]): Education[] {
  const firstListed = mentions.find(({ line }) => line.section === 'education');
  const above = firstListed && lines[indexAt(lines, firstListed.start) - 1];
  const schoolFirst = above?.section === 'education' && !above.heading;

  return mentions.map(({ degree, subject, line, start, end }, index) => {
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const from = previous?.line === line ? start : Math.max(line.start, start - BEFORE);
    const below = lines[indexAt(lines, start) + 1];
    // The line may wrap, and a table's cell may give the subject under the degree: "B.Tech", then "(Civil)".
    const goesOn =
      below &&
      below !== next?.line &&
      !below.heading &&
      (wrapped.has(below) || !/\p{L}{3}/u.test(text.slice(end, line.end).replace(SAYS_NO_SUBJECT, '')));
    const to = Math.min(next?.line === line ? next.start : goesOn ? below.end : line.end, end + AFTER);
    const unfinished =
      line.section === 'education'
        ? IS_UNFINISHED.test(text.slice(from, to)) ||
          isNotedUnfinished(lines, line, next?.start ?? text.length + 1, schoolFirst)
        : IS_UNFINISHED.test(text.slice(Math.max(from, start - NEAR), Math.min(to, end + NEAR * 2)));
    return {
      degree,
      field: degree === 'high_school' ? null : fieldOf(text.slice(end, to), subject),
      completed: !unfinished && !PART_OF.test(text.slice(from, start)),
      span: { start: from, end: Math.max(end, to) },
    };
  });
}

const LEAST_CHANCE = 0.5;

/** `letters` are those after the person's name. `confidence` is that of the highest degree, or of there being none. */
export function readEducation(
  page: Page,
  letters: readonly Span[],
  model: Model,
): { education: Education[]; confidence: number } {
  const scored = describeDegrees(page, letters).map((each) => ({
    ...each,
    chance: chanceOf(model.degrees, each.features),
  }));
  // "Bachelor of Science (BS)" is one degree.
  const own = scored
    .filter(({ chance }) => chance > LEAST_CHANCE)
    .filter(({ line, degree }, index, all) => all[index - 1]?.line !== line || all[index - 1]?.degree !== degree);
  const nameOf = (index: number): string =>
    page.text.slice(own[index]?.start, own[index]?.end).toLowerCase().replace(/\W/g, '');
  const read = asEducation(page, own);
  const unfinished = new Set(read.flatMap(({ completed }, index) => (completed ? [] : nameOf(index))));
  // The MBA of "treasurer of the MBA club" is the one that is still being studied for.
  const education = read.map((each, index) =>
    unfinished.has(nameOf(index)) && !YEAR.test(own[index]?.line.text ?? '') && own[index]?.subject
      ? { ...each, completed: false }
      : each,
  );
  const rank = (degree: Degree | null): number => (degree ? Degree.options.indexOf(degree) : -1);
  const highest = highestDegree({ education });
  const noneOf = (mentions: typeof scored): number =>
    mentions.reduce((product, { chance }) => product * (1 - chance), 1);
  const passedOver = scored.filter(({ degree, chance }) => chance <= LEAST_CHANCE && rank(degree) > rank(highest));
  const isHeld = highest ? 1 - noneOf(scored.filter(({ degree }) => degree === highest)) : 0;
  return { education, confidence: isHeld * noneOf(passedOver) };
}

/** The highest degree that was completed. */
export function highestDegree({ education }: Pick<Profile, 'education'>): Degree | null {
  return (
    Degree.options.findLast((level) => education.some(({ degree, completed }) => completed && degree === level)) ?? null
  );
}
