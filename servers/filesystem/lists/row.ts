/** One row of a list, set out as a short resume. Nothing in it depends on its place, so a later export gives the same bytes. */
import type { Field } from '../../../common/columns.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { ROW_LABELS, type RowOrigin, type Transcript } from '../../../common/origin.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import { boardOf } from '../boards.ts';

/** The cells of a row that hold a field, without the empty ones. */
export type Cells = (field: Field) => string[];

/** What exports write for "nothing". */
const NOTHING =
  /^(?:[-–.?]+|n\/?a|#n\/a|null|none|nil|unknown|not (?:mentioned|specified|available|applicable|disclosed))$/i;
/** Letters after a name: "RN", "PhD", "Jr.". */
const AFTER_A_NAME = /^(?:[JS]r\.?|\p{Lu}[\p{L}.]{0,3}\p{Lu}\p{Ll}?\.?(?:[ -].*)?)$/u;
/** `5`, `5.5 yrs`, `over 10 years`, `3-5`, or Naukri's `5 Year(s) 6 Month(s)`. */
const YEARS =
  /^(?:about |over |approx\.? |[~>] ?)?(\d\d?(?:[.,]\d+)?)(?:\+| ?(?:[-–]|to) ?\d\d?)? ?(?:y[a-z()]*\.?)?(?: ?(\d\d?) ?m[a-z()]*)?$/i;
const ADDRESS = /[^\s<>,;:"'()[\]]{1,64}@[^\s<>,;"'()[\]]{1,200}/g;
/** `https://www.linkedin.com/in/ana-ruiz/`. */
const PROFILE = /linkedin\.com\/(?:in|pub|talent\/profile)\/[^\s/?,;]+/i;
/** A longer cell under "Resume" is the resume itself, and not the name or the address of its file. */
const MOST_WORDS_IN_A_FILE_NAME = 15;
const LONGEST_LINE = 200;

export function cellsOf(fields: (Field | null)[], row: string[]): Cells {
  return (field) => {
    const cells = fields.flatMap((each, column) => (each === field && row[column]) || []);
    // Na and Nil are names.
    return [
      ...new Set(cells.filter((cell) => !NOTHING.test(cell) || (field.endsWith('name') && /^\p{L}+$/u.test(cell)))),
    ];
  };
}

const lineOf = (cells: Cells, field: Field): string => shortened(oneLine(cells(field)[0] ?? ''), LONGEST_LINE);

export function nameIn(cells: Cells): string {
  const parts = (['first_name', 'middle_name', 'last_name'] as const).map((field) => lineOf(cells, field));
  const whole = parts.filter(Boolean).join(' ') || lineOf(cells, 'name');
  const [before = '', after = '', ...more] = whole.split(/ ?, ?/);
  const isSurnameFirst = after !== '' && (!before.includes(' ') || !AFTER_A_NAME.test(after));
  return isSurnameFirst ? [`${after} ${before}`, ...more].join(', ') : whole;
}

export function addressesIn(cells: Cells): string[] {
  return [...new Set(cells('email').join(' ').toLowerCase().match(ADDRESS))];
}

function yearsIn(cells: Cells): string[] {
  const [, years, months = 0] =
    [...cells('years'), ...cells('experience')].map((cell) => YEARS.exec(cell)).find(Boolean) ?? [];
  const total = Number(years?.replace(',', '.')) + Number(months) / 12;
  return total > 0 ? [`${Number(total.toFixed(1))} years of experience`] : [];
}

const isResumeText = (cell: string): boolean => cell.split(/\s+/).length > MOST_WORDS_IN_A_FILE_NAME;

function textOf(cells: Cells): string {
  const labelled = (label: string, value: string): string[] => (value ? [`${label}: ${oneLine(value)}`] : []);
  const section = (heading: string, lines: string[]): string[] => (lines.length > 0 ? ['', heading, ...lines] : []);
  const head = [
    ...labelled(ROW_LABELS.name, nameIn(cells)),
    ...labelled('Email', addressesIn(cells).join(', ')),
    ...cells('phone').flatMap((phone) => labelled('Phone', phone)),
    ...labelled('Current location', cells('location').join(', ')),
    ...labelled('Notice period', lineOf(cells, 'notice')),
    ...labelled('Expected salary', lineOf(cells, 'pay')),
    ...labelled('Work authorisation', lineOf(cells, 'right_to_work')),
    ...cells('link'),
  ];
  const post = [
    ...labelled(ROW_LABELS.title, lineOf(cells, 'title')),
    ...labelled(ROW_LABELS.employer, lineOf(cells, 'employer')),
  ];
  const resume = cells('resume').find(isResumeText);
  // A whole resume tells of the same post, with its dates.
  const career = resume
    ? ['', resume]
    : section('Experience', [...post, ...cells('experience').filter((cell) => !YEARS.test(cell))]);
  return [
    ...head,
    ...section('Summary', [...yearsIn(cells), ...cells('summary')]),
    ...career,
    ...section('Education', cells('education').length > 0 ? [cells('education').join(', ')] : []),
    ...section('Certifications', cells('certificates')),
    ...section('Skills', cells('skills')),
    ...section('Languages', cells('languages')),
  ].join('\n');
}

/** An id is its own system's, and counts only with the name. An employer counts only where nothing better is given. */
function keysOf(cells: Cells): string[] {
  const name = wordsOf(nameIn(cells)).join(' ');
  const profile = PROFILE.exec(cells('link').join(' '))?.[0].toLowerCase();
  const keys = [...(profile ? [profile] : []), ...cells('id').map((id) => `${name} #${oneLine(id)}`)];
  const hasBetter = keys.length + cells('email').length + cells('phone').length > 0;
  return hasBetter ? keys : cells('employer').map((employer) => `${name} @${wordsOf(employer).join(' ')}`);
}

export function transcriptOf(cells: Cells, day: string | null): Transcript<RowOrigin> {
  const keys = keysOf(cells);
  const origin: RowOrigin = {
    kind: 'row',
    name: nameIn(cells) || null,
    source: lineOf(cells, 'source') || null,
    day,
    file: cells('resume').find((cell) => !isResumeText(cell)) ?? null,
    has_address: addressesIn(cells).some((address) => !boardOf(address)),
    keys,
    ...(keys.length + cells('email').length + cells('phone').length === 0 && { is_bare: true }),
  };
  return { origin, text: textOf(cells) };
}
