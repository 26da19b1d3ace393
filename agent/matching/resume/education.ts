import { Degree } from '../../../common/screening.ts';
import degrees from '../../../data/resume/degrees.txt?raw';
import type { Line } from './lines.ts';
import { anyOf, pattern } from './pattern.ts';
import type { Education, Profile, Span } from './profile.ts';
import { indexAt, matchesOf, overlaps, squeeze } from './spans.ts';
import { isWorkWord } from './titles.ts';
import { wordList, wordsOf } from './word-list.ts';

const ABBREVIATIONS = new Map(
  Degree.options.flatMap((degree) => [...wordList(degrees, degree)].map((short) => [short, degree] as const)),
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
  /\b(?:(?:[BM]|Ph)\.? (?:Tech|Com|Sc|Ed|Eng|[ADS])\b\.?|[A-Za-z]{1,5}(?:\.[A-Za-z]{1,5}){1,3}\b\.?|[A-Za-z]{2,6}\b)/g;

const SCHOOL = /\b(?:universi|college|school|institut|academy|polytechnic)/i;
/** "Holds a", "Completed my": what a person says before a degree of their own. */
const HOLDS =
  /\b(?:holds?|holding|have|has|earned|completed|obtained|received|with|pursuing|towards?|for) (?:an?|my) $|education:? $/i;
/** "MBA students", "high school teacher", "master of ceremonies". */
const NO_DEGREE =
  /^\s?(?:level |degree )?(?:students|programs|programmes|candidates|interns|teach|math|english|coach|of ceremonies|office|word|excel|project\b|access|sql|outlook|power|windows)/i;
const UNFINISHED = anyOf(
  /in[ -]progress|expected|anticipated|pursuing|candidate|currently|ongoing|enrolled|studying|pending|to be (?:completed|awarded)/,
  /towards?\b|incomplete|unfinished|not (?:completed|finished)|did not|no degree|withdrew|dropped out|\babd\b|some college/,
  /(?:-|–|to) ?(?:present|current)\b/,
);
const IS_UNFINISHED = pattern('i', /\b|(?=[-–])/, UNFINISHED);
/** "Coursework for a BS", "60 credits of an AA". */
const PART_OF = /(?:coursework|credits|courses|classes) (?:in|for|of)(?: an?)? $/i;
/** A line that only dates or qualifies the degree above it. */
const NOTE = pattern('i', /^\(?(?:\w{3,9}\.? )?[\d/ ]{0,8}/, UNFINISHED);

/** What stands between a degree and its subject: "'s degree in", " of Science, ", " (Hons) ". */
const BEFORE_FIELD =
  /^(?:[\s.,:–—-]|degree\b|\([\w. ]{2,8}\)|hons\b|(?:of )?(?:applied |fine )?(?:science|arts?|philosophy)\b(?= ?(?:in|degree|[,:(–—-]))|(?:of|in|major)\b)*/i;
const FIELD = /^\p{L}[\p{L}&/' ]{1,70}/u;
const AFTER_FIELD =
  / (?:from|at|with|gpa|expected|in progress|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|[ety])?)\b.*| {2}.*/i;

interface Mention extends Span {
  degree: Degree;
  line: Line;
  ambiguous: boolean;
}

function fieldAfter(rest: string): string | null {
  const field = squeeze(FIELD.exec(rest.replace(BEFORE_FIELD, ''))?.[0].replace(AFTER_FIELD, '') ?? '');
  const school = field.search(SCHOOL);
  // With no comma before the school's name, only the words known to be a subject are kept.
  const words = field
    .slice(0, school < 0 ? undefined : school)
    .trim()
    .split(' ');
  const kept = school < 0 ? words : words.slice(0, words.findLastIndex((word) => isWorkWord(word.toLowerCase())) + 1);
  return kept.join(' ') || null;
}

/** "MA" is a degree in "MA History", and a state in "Boston, MA". */
function abbreviationsIn(line: Line): Mention[] {
  return matchesOf(line.text, SHORT_WORD).flatMap(({ 0: word, index }) => {
    const short = word.replace(/[. ]/g, '').toLowerCase();
    const degree = ABBREVIATIONS.get(short);
    if (!degree) return [];
    const ambiguous = AMBIGUOUS.has(short) && !/\../.test(word);
    if (ambiguous) {
      const [next = ''] = wordsOf(line.text.slice(index + word.length, index + word.length + 30));
      const opens = /^[^a-z]*$/i.test(line.text.slice(0, index));
      const written = /^.[A-Z]/.test(word) || line.text === line.text.toLowerCase();
      const namesSubject = isWorkWord(next) && !SCHOOL.test(next) && line.text[index + word.length] !== '\t';
      if (!written || !(opens || (namesSubject && /^[A-Z]/.test(word)))) return [];
    }
    return { degree, line, ambiguous, start: line.start + index, end: line.start + index + word.length };
  });
}

function spellingsIn(text: string, lines: readonly Line[]): Mention[] {
  return matchesOf(text, SPELLINGS).flatMap((match) => {
    const degree = SPELT_OUT.find((_, index) => match[index + 1] !== undefined)?.[0];
    const line = lines[indexAt(lines, match.index)];
    const ambiguous = /^(?:master|associates?|(?:high|secondary) ?school)$/i.test(match[0]);
    return degree && line ? { degree, line, ambiguous, start: match.index, end: match.index + match[0].length } : [];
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

/** `letters` are those after the person's name. */
export function readEducation(text: string, lines: readonly Line[], letters: readonly Span[]): Education[] {
  const searched = lines.filter(
    (line) => line.section === 'education' || MAY_ABBREVIATE.test(line.text) || overlaps(letters, line),
  );
  const mentions = [...spellingsIn(text, lines), ...searched.flatMap(abbreviationsIn)]
    .filter((mention) => isOwn(mention, text, letters))
    .sort((a, b) => a.start - b.start)
    // "Bachelor of Science (BS)" is one degree.
    .filter(({ line, degree }, index, all) => all[index - 1]?.line !== line || all[index - 1]?.degree !== degree);

  return mentions.map(({ degree, line, start, end }, index) => {
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const from = previous?.line === line ? start : Math.max(line.start, start - 120);
    const to = Math.min(next?.line === line ? next.start : line.end, end + 200);
    const below = indexAt(lines, line.start) + 1;
    const notes = lines
      .slice(below, below + 2)
      .filter((note) => note.section === line.section && note.end < (next?.start ?? Number.POSITIVE_INFINITY));
    const noted =
      next?.line !== line &&
      line.section === 'education' &&
      notes.some((note) => NOTE.test(note.text) || /\bexpected\b.{0,24}\d/i.test(note.text));
    const reach =
      line.section === 'education'
        ? text.slice(from, to)
        : text.slice(Math.max(from, start - 30), Math.min(to, end + 70));
    return {
      degree,
      field: degree === 'high_school' ? null : fieldAfter(text.slice(end, to)),
      completed: !noted && !IS_UNFINISHED.test(reach) && !PART_OF.test(text.slice(from, start)),
      span: { start: from, end: to },
    };
  });
}

/** The highest degree that was completed. */
export function highestDegree(profile: Profile): Degree | null {
  return (
    Degree.options.findLast((level) =>
      profile.education.some(({ degree, completed }) => completed && degree === level),
    ) ?? null
  );
}
