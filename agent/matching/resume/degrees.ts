import type { Span } from '../../../common/document.ts';
import { Degree } from '../../../common/screening.ts';
import degrees from '../../../data/resume/degrees.txt?raw';
import { indexAt, matchesOf, overlaps } from '../document/spans.ts';
import { isWorkWord } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { wordList } from '../language/word-list.ts';
import { wordsOf } from '../language/writing.ts';
import type { Line } from './lines.ts';

const ABBREVIATIONS = new Map(
  Degree.options.flatMap((degree) =>
    [...wordList(degrees, degree)].map((entry) => {
      const [short = '', subject = null] = entry.split(' = ');
      return [short, { degree, subject }] as const;
    }),
  ),
);
const AMBIGUOUS = wordList(degrees, 'ambiguous');

const SPELT_OUT: readonly (readonly [Degree, RegExp])[] = [
  ['doctorate', /doctorate|doctoral (?:degree|candidate|student)|doctor of(?= )|juris doctor(?:ate)?/],
  ['master', /(?<!scrum )master(?:['’]?s\b|s['’]| degree|(?= (?:of|in) | ?:| science| business))/],
  [
    'bachelor',
    /bachell?or(?:['’]?s)?|(?<!international )baccalaureate|undergraduate degree|honou?rs degree|licenciatura/,
  ],
  [
    'associate',
    /associate(?:['’]?s)? degree|associate['’]s|associates?(?= (?:of|in) | ?:| applied| science| arts)|foundation degree|higher national diploma/,
  ],
  [
    'high_school',
    /(?:high|secondary) ?school(?: diploma)?|h\.?s\.? diploma|a[ -]levels?|general education(?:al)? d\w+|higher secondary|abitur/,
  ],
];
const SPELLINGS = pattern('gi', /\b/, anyOf(...SPELT_OUT.map(([, each]) => pattern('', '(', each, ')'))), /(?![a-z])/);
/** "BSN", "B.Sc.", "Ph. D", "M Tech". */
const SHORT_WORD =
  /\b(?:(?:[BM]|Ph)(?:\.? | \.)(?:Tech|Com|Sc|Ed|Eng|[ADS])\b\.?|[A-Za-z]{1,5}(?:\.[A-Za-z]{1,5}){1,3}\b\.?|[A-Za-z]{2,6}\b)/g;

export const SCHOOL = /\b(?:universi|college|school|institut|academy|polytechnic)/i;
/** "Holds a", "Completed my": what a person says before a degree of their own. */
const HOLDS =
  /\b(?:holds?|holding|have|has|earned|completed|obtained|received|with|pursuing|towards?|for) (?:an?|my) $|education:? $/i;
/** "MBA students", "high school teacher", "master of ceremonies". */
const NO_DEGREE =
  /^\s?(?:level |degree )?(?:students|programs|programmes|candidates|interns|teach|math|english|coach|of ceremonies|edwards|office|word|excel|project\b|access|sql|outlook|power|windows)/i;
export interface Mention extends Span {
  degree: Degree;
  line: Line;
  /** The subject that the letters themselves name: nursing for "BSN". */
  subject: string | null;
  ambiguous: boolean;
}

/** "MA" is a degree in "MA History", and a state in "Boston, MA". */
function abbreviationsIn(line: Line): Mention[] {
  const isLowerCase = line.text === line.text.toLowerCase();
  const firstLetter = line.text.search(/[a-z]/i);
  return matchesOf(line.text, SHORT_WORD).flatMap(({ 0: word, index }) => {
    const short = word.replace(/[. ]/g, '').toLowerCase();
    const known = ABBREVIATIONS.get(short);
    if (!known) return [];
    const ambiguous = AMBIGUOUS.has(short) && !/\../.test(word);
    if (ambiguous) {
      const [next = ''] = wordsOf(line.text.slice(index + word.length, index + word.length + 30));
      const opens = index === firstLetter;
      const written = /^.[A-Z]/.test(word) || isLowerCase;
      const namesSubject = isWorkWord(next) && !SCHOOL.test(next) && line.text[index + word.length] !== '\t';
      if (!written || !(opens || (namesSubject && /^[A-Z]/.test(word)))) return [];
    }
    return { ...known, line, ambiguous, start: line.start + index, end: line.start + index + word.length };
  });
}

function spellingsIn(text: string, lines: readonly Line[]): Mention[] {
  return matchesOf(text, SPELLINGS).flatMap((match) => {
    const degree = SPELT_OUT.find((_, index) => match[index + 1] !== undefined)?.[0];
    const line = lines[indexAt(lines, match.index)];
    const ambiguous = /^(?:master|associates?|(?:high|secondary) ?school)$/i.test(match[0]);
    return degree && line
      ? { degree, subject: null, line, ambiguous, start: match.index, end: match.index + match[0].length }
      : [];
  });
}

/** Away from Education, a degree may be somebody else's or a job's name: "taught MBA students", "Associate in Tax". */
function isOwn({ line, start, end, ambiguous }: Mention, text: string, letters: readonly Span[]): boolean {
  const before = text.slice(Math.max(line.start, start - 40), start);
  const after = text.slice(end, Math.min(line.end, end + 100));
  if (NO_DEGREE.test(after) && !(line.section === 'education' && /^\s?(?:math|english|teach)/i.test(after)))
    return false;
  if (line.section === 'education' || overlaps(letters, { start, end })) return true;
  if (ambiguous && !/^ (?:of|in) (?:science|arts|applied|business|fine|education|public|social)/i.test(after)) {
    return line.section !== 'experience' && start === line.start && SCHOOL.test(after);
  }
  if (line.section === 'experience')
    return start === line.start && (SCHOOL.test(after) || /^(?: of| in| degree)/i.test(after));
  return (
    line.section !== 'references' && (!/[a-z] $/.test(before) || HOLDS.test(before) || SCHOOL.test(before + after))
  );
}

/** Away from Education, only these lines are worth searching word by word. */
const MAY_ABBREVIATE = /\b(?:[BM]\.?(?:[AS]|Sc|BA|SN|Tech|Com|Eng|Ed)|Ph\.? ?D|GED)\b|^[bm]\.?(?:[as]|sc|ba|sn)\b/;

/** The person's own degrees, in order. `letters` are those after their name. */
export function findDegrees(text: string, lines: readonly Line[], letters: readonly Span[]): Mention[] {
  const searched = lines.filter(
    (line) => line.section === 'education' || MAY_ABBREVIATE.test(line.text) || overlaps(letters, line),
  );
  const mentions = [...spellingsIn(text, lines), ...searched.flatMap(abbreviationsIn)]
    .filter((mention) => isOwn(mention, text, letters))
    .sort((a, b) => a.start - b.start);
  // "Bachelor of Science (BS)" is one degree.
  return mentions.filter(
    ({ line, degree }, index) => mentions[index - 1]?.line !== line || mentions[index - 1]?.degree !== degree,
  );
}
