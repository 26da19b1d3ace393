/** Every name of a degree on the page, with what speaks for and against its being the person's own. */

import type { Span } from '../../../common/document.ts';
import { indexAt, merge, overlaps } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { hasMixedCase } from '../language/writing.ts';
import { type DegreeName, findDegrees } from '../vocabulary/degrees.ts';
import { type Features, flags } from './learnt/linear.ts';
import type { Page, PageLine } from './page.ts';

const { SCHOOL, PRODUCT, ALSO_A_PRODUCT, ALSO_A_WORD } = ENGLISH.patterns.education;

export interface DegreeMention extends DegreeName {
  line: PageLine;
  features: Features;
}
/** No resume lists more; a text that does is something else. */
const MOST = 100;

/** "Boston, MA", but not "Alder University, MA History". */
const STATE = /^, M[ADES](?! ?[A-Za-z(:])/;

/** "as", "be" and "March" are degrees only as "AS", "BE" and "MArch". Where case tells nothing, they must open a line. */
function meansSomethingElse(text: string, { start, end, ambiguous }: DegreeName, line: PageLine): boolean {
  const written = text.slice(start, end);
  if (ALSO_A_PRODUCT.test(written) && PRODUCT.test(text.slice(end, end + 16))) return true;
  // "B.S.E.B." is a board of examiners.
  if (/^\w\.\w$/.test(written) && /^\.[A-Z](?![A-Za-z])/.test(text.slice(end, end + 3))) return true;
  if (!ambiguous || !ALSO_A_WORD.test(written)) return false;
  if (start > line.start && STATE.test(text.slice(start - 2, end + 2))) return true;
  return hasMixedCase(line.text) ? !/^[A-Z] ?[A-Z]/.test(written) : start > line.start && line.section !== 'education';
}

function isDuty({ section, headed, bullet, words }: PageLine): boolean {
  return (
    section === 'experience' &&
    headed === 'experience' &&
    (words[0]?.kind === 'verb' || words[0]?.shape === 'a' || (bullet && words.length > 12))
  );
}

/** "MA" is a degree in "MA History", a state in "Boston, MA", and somebody else's in "taught MA students". */
export function describeDegrees({ text, lines, periods }: Page, letters: readonly Span[]): DegreeMention[] {
  // Duties are most of a resume, and name only other people's degrees.
  const searched = merge(
    lines.flatMap((line, index) =>
      isDuty(line) ? [] : { start: line.start, end: lines[index + 1]?.start ?? line.end },
    ),
  );
  const names = searched
    .flatMap(({ start, end }) =>
      findDegrees(text.slice(start, end)).map((name) => ({
        ...name,
        start: start + name.start,
        end: start + name.end,
      })),
    )
    .filter((name) => !overlaps(periods, name))
    .slice(0, MOST);
  const isListed = names.some(({ start }) => lines[indexAt(lines, start)]?.section === 'education');
  return names.flatMap((name) => {
    const index = indexAt(lines, name.start);
    const line = lines[index];
    if (!line || line.heading || meansSomethingElse(text, name, line)) return [];
    const written = text.slice(name.start, name.end);
    const place = indexAt(line.words, name.start);
    const [before, after] = [line.words[place - 1], line.words[indexAt(line.words, name.end)]];
    const near = text.slice(Math.max(line.start, name.start - 100), Math.min(line.end, name.end + 100));
    const general = [
      'degree',
      `section=${line.section}`,
      `headed=${line.headed}`,
      `key-1=${before?.key}`,
      `key+1=${after?.key}`,
      `kind+1=${after?.kind}`,
      `mark-1=${/[,\t:(]\s*$/.exec(text.slice(before?.end ?? name.start, name.start))?.[0][0]?.replace('\t', 'tab')}`,
      ...flags({
        'after-name': overlaps(letters, name),
        'lower-case': written === written.toLowerCase() && line.text !== line.text.toLowerCase(),
        'school-on-line': SCHOOL.test(near.replace(written, '')),
        'school-beside': [lines[index - 1], lines[index + 1]].some((each) =>
          SCHOOL.test(each?.text.slice(0, 200) ?? ''),
        ),
        'date-on-line': /\b(?:19|20)\d\d\b/.test(near),
        'after-place': before?.kind === 'place',
        'listed-elsewhere': line.section !== 'education' && isListed,
        long: line.words.length > 14,
      }),
    ];
    const features = [
      ...general,
      ...(name.ambiguous ? general.map((feature) => `ambiguous ${feature}`) : []),
      `name=${written.toLowerCase().replace(/[^a-z\d]/g, '')}`,
      `level=${name.degree} ${line.section}`,
    ];
    return { ...name, line, features };
  });
}
