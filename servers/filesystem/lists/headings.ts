/** What the columns of a table hold, going by their headings and their cells. */
import { Field } from '../../../common/columns.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { groupsOf } from '../../../common/word-groups.ts';
import headings from '../../../data/inbox/headings.txt?raw';

const GROUPS = new Map([...groupsOf(headings)].map(([heading, group]) => [heading.replaceAll(' ', ''), group]));

/** "Experience (years)". */
const ASIDE = /\([^()]*\)/g;
/** "Candidate's phone". */
const WHOSE = /^(?:candidate|applicant|contact|your)(?:['’]?s\b)?/i;
/** "Email 2". */
const NUMBER = /\d+$/;
const LONGEST_HEADING = 80;
/** An export is seldom of the applicants to more jobs. */
const MOST_JOBS = 10;
const EMAIL = /^[^\s@]{1,64}@[^\s@]{1,200}\.\p{L}{2,}$/u;
const FORM_OF_ADDRESS = /^(?:mrs?|ms|miss|mx|dr|prof|herr|frau)\.?$/i;

export function isEmail(cell: string): boolean {
  return EMAIL.test(cell);
}

/** Its group in headings.txt. */
export function groupOf(heading: string): string | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const [whole, short] = [heading, heading.replace(WHOSE, '')].map((words) =>
    GROUPS.get(wordsOf(words.replace(ASIDE, '')).join('').replace(NUMBER, '')),
  );
  return whole ?? short;
}

/** "Job title" is the job that was applied for in most systems' exports, and the person's own in most hand-made lists. */
function isOwnTitle(cells: string[], groups: (string | undefined)[]): 'yes' | 'no' | 'doubtful' {
  if (groups.includes('title') || cells.every((cell) => FORM_OF_ADDRESS.test(cell))) return 'no';
  const titles = new Set(cells.map((cell) => cell.toLowerCase())).size;
  if (groups.includes('about the job') || (titles === 1 && cells.length > 1)) return 'no';
  if (groups.includes('job applied for')) return 'yes';
  const areFew = titles === 1 || (titles <= MOST_JOBS && 2 * titles <= cells.length);
  return areFew ? 'doubtful' : 'yes';
}

const cellsIn = (rows: string[][], column: number): string[] => rows.flatMap((row) => row[column] || []);

/** Whether a column could as well hold the jobs that were applied for as people's own titles. */
export function hasDoubtfulTitles(headings: string[], rows: string[][]): boolean {
  const groups = headings.map(groupOf);
  return groups.some(
    (group, column) => group === 'title or job' && isOwnTitle(cellsIn(rows, column), groups) === 'doubtful',
  );
}

export function guessFields(headings: string[], rows: string[][]): (Field | null)[] {
  const groups = headings.map(groupOf);
  const fields = groups.map((group, column): Field | null => {
    const cells = cellsIn(rows, column);
    if (group === 'title or job') return isOwnTitle(cells, groups) === 'no' ? null : 'title';
    // Not any column of addresses: the others may be a recruiter's or a referee's.
    const holdsAddresses = !groups.includes('email') && cells.length > 0 && cells.every(isEmail);
    if (holdsAddresses && (group === undefined || group === 'name' || group === 'location')) return 'email';
    return Field.safeParse(group).data ?? null;
  });
  // Beside "Vorname", or "Surname", a column called "Name" is the other half.
  const halves = (['first_name', 'last_name'] as const).filter((half) => !fields.includes(half));
  return fields.map((field) => (field === 'name' && halves.length === 1 ? (halves[0] ?? field) : field));
}
