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
function isOwnTitle(cells: string[], groups: (string | undefined)[]): boolean {
  if (groups.includes('title') || cells.every((cell) => FORM_OF_ADDRESS.test(cell))) return false;
  if (groups.includes('about the job')) return false;
  return groups.includes('employer') || cells.length === 1 || new Set(cells).size > 1;
}

export function guessFields(headings: string[], rows: string[][]): (Field | null)[] {
  const groups = headings.map(groupOf);
  const fields = groups.map((group, column): Field | null => {
    const cells = rows.flatMap((row) => row[column] || []);
    if (group === 'title or job') return isOwnTitle(cells, groups) ? 'title' : null;
    // Not any column of addresses: the others may be a recruiter's or a referee's.
    const holdsAddresses = !groups.includes('email') && cells.length > 0 && cells.every(isEmail);
    if (holdsAddresses && (group === undefined || group === 'name' || group === 'location')) return 'email';
    return Field.safeParse(group).data ?? null;
  });
  // Beside "Vorname", or "Surname", a column called "Name" is the other half.
  const halves = (['first_name', 'last_name'] as const).filter((half) => !fields.includes(half));
  return fields.map((field) => (field === 'name' && halves.length === 1 ? (halves[0] ?? field) : field));
}
