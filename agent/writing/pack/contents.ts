/** What stands on a pack's pages: everybody side by side, then each person's introduction and their resume. */
import type { Priority, Status } from '../../../common/screening.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { oneLine } from '../../../common/text.ts';
import { COLOURS } from '../../recruiting/reports/colours.ts';
import type { Letterhead } from '../../recruiting/reports/pdf/paper.ts';
import { count, STATUS_WORDS } from '../../recruiting/reports/wording.ts';
import type { Settings } from '../../workspace/settings.ts';
import { FACT_HEADINGS, type Finding, type Introduction } from './introduction.ts';
import { type Pack, type Part, paragraph, type Run, SMALL, sharesOf, type Table, type TableCell } from './parts.ts';

export interface Contents {
  job: { title: string; company: string | null };
  /** `YYYY-MM-DD`. */
  day: string;
  agency: Pick<Settings, 'agency_name' | 'agency_logo'>;
  people: Introduction[];
}

const GROUPS: [Priority, string][] = [
  ['must', 'Must-haves'],
  ['nice', 'Nice to have'],
  ['duty', 'The work'],
];
const STATUSES: Status[] = ['met', 'partial', 'not_stated', 'contradicted'];
/** Any more, and a name does not fit its column. */
const PEOPLE_ACROSS = 5;
/** In letters. With every fact given, a heading must still fit its column. */
const OVERVIEW_COLUMN = { least: 14, most: 26 };
/** In points. */
const LOGO_BOX = { width: 150, height: 32 };

const HOW_TO_READ =
  'A quote is word for word from the CV or from our call. “Not stated” means that the CV is silent, not that the person ' +
  'lacks it. Contact and personal details are left out: please reach each candidate through us.';

const cell = (text: string, type: Partial<Run> = {}): TableCell => ({ runs: [{ text, ...type }] });
const evenly = (share: number, columns: number): number[] => Array(columns).fill(share / columns);

function letterheadOf({ agency_name: name, agency_logo: logo }: Contents['agency']): Letterhead | null {
  if (!logo) return name ? { name, logo: null } : null;
  const bytes = Buffer.from(logo.slice(logo.indexOf(',') + 1), 'base64');
  // Where a PNG's header has them.
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const scale = Math.min(LOGO_BOX.width / width, LOGO_BOX.height / height);
  return { name, logo: { bytes, width: width * scale, height: height * scale } };
}

function overview(people: Introduction[]): Table {
  const headings = FACT_HEADINGS.filter((heading) => people.some(({ facts }) => facts[heading]));
  const rows = people.map(({ label, post, facts, mustHaves }) => [
    { runs: [{ text: label, strong: true, size: 10 }, ...(post ? [{ text: `\n${post}`, ...SMALL }] : [])] },
    ...headings.map((heading) => (facts[heading] ? cell(facts[heading]) : cell('–', SMALL))),
    cell(mustHaves),
  ]);
  const head = ['Candidate', ...headings, 'Must-haves'].map((heading) => cell(heading, SMALL));
  return { look: 'ruled', shares: sharesOf([head, ...rows], OVERVIEW_COLUMN), head, rows };
}

/** A criterion of a later round has no mark for somebody who has not reached it. */
function sideBySide(people: Introduction[]): Table {
  const asked = new Map(people.flatMap(({ findings }) => findings.map(({ criterion }) => [criterion.id, criterion])));
  const inOrder = (['must', 'nice'] as const).flatMap((priority) =>
    [...asked.values()].filter((criterion) => criterion.priority === priority),
  );
  const rows = inOrder.map(({ id, text, priority }) => [
    { runs: [{ text: oneLine(text) }, ...(priority === 'nice' ? [{ text: ' (optional)', ...SMALL }] : [])] },
    ...people.map(({ findings }): TableCell => {
      const status = findings.find(({ criterion }) => criterion.id === id)?.status;
      return { runs: [], status, align: 'center' };
    }),
  ]);
  const names = people.map(
    ({ label }): TableCell => ({ ...cell(label, { size: 7.5, strong: true }), align: 'center' }),
  );
  const across = Math.min(0.62, 0.18 * people.length);
  const head = [cell('Asked for', SMALL), ...names];
  return { look: 'ruled', shares: [1 - across, ...evenly(across, people.length)], head, rows };
}

function comparison({ job, day, people }: Contents): Part[] {
  const date = new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const about = [job.company && `For ${job.company}`, count(people.length, 'candidate'), date];
  const groups = chunksOf(people, Math.ceil(people.length / Math.ceil(people.length / PEOPLE_ACROSS)));
  const tables = groups.map(sideBySide).filter(({ rows }) => rows.length > 0);
  const key = STATUSES.map((status) => ({ ...cell(STATUS_WORDS[status], SMALL), status }));
  const legend: Table = { look: 'plain', shares: [0.1, 0.15, 0.15, 0.6], rows: [key] };
  return [
    paragraph('kicker', 'Shortlist'),
    paragraph('title', oneLine(job.title)),
    paragraph('subtitle', oneLine(about.filter(Boolean).join('  ·  '))),
    overview(people),
    paragraph('note', HOW_TO_READ),
    ...(tables.length > 0 ? [paragraph('heading', 'Against the brief'), legend, ...tables] : []),
  ];
}

function findingRow({ criterion, status, proof, answer }: Finding): TableCell[] {
  const shown = answer ? `Said on our call: “${answer}”` : proof;
  const word = status !== 'met' || !shown ? [{ text: `${STATUS_WORDS[status]}. ` }] : [];
  return [{ ...cell(oneLine(criterion.text)), status }, { runs: [...word, { text: shown, colour: COLOURS.muted }] }];
}

/** A duty is what the job will bring, so it is listed only where there is something to show. */
function evidenceParts(findings: Finding[]): Part[] {
  return GROUPS.flatMap(([priority, heading]): Part[] => {
    const rows = findings
      .filter(({ criterion }) => criterion.priority === priority)
      .filter(({ status, answer }) => priority !== 'duty' || status === 'met' || answer)
      .map(findingRow);
    return rows.length > 0 ? [paragraph('heading', heading), { look: 'ruled', shares: [0.42, 0.58], rows }] : [];
  });
}

function factStrip({ facts, mustHaves }: Introduction): Table {
  const cells = Object.entries({ ...facts, 'Must-haves': mustHaves }).map(([heading, value]) => ({
    runs: [
      { text: heading, ...SMALL },
      { text: `\n${value}`, strong: true },
    ],
  }));
  return { look: 'tinted', shares: evenly(1, cells.length), rows: [cells] };
}

function personParts(person: Introduction): Part[] {
  const { label, post, summary, findings, resume } = person;
  const paragraphs = summary.split('\n').map(oneLine).filter(Boolean);
  return [
    { ...paragraph('name', label), opensPage: true },
    paragraph('subtitle', post),
    factStrip(person),
    ...(paragraphs.length > 0 ? [paragraph('heading', 'Summary')] : []),
    ...paragraphs.map((text) => paragraph('summary', text)),
    ...evidenceParts(findings),
    { ...paragraph('resume', label), opensPage: true },
    paragraph('subtitle', 'CV, without contact details'),
    ...resume,
  ];
}

export function packOf(contents: Contents): Pack {
  return {
    title: oneLine(`Shortlist: ${contents.job.title}`),
    letterhead: letterheadOf(contents.agency),
    parts: [...comparison(contents), ...contents.people.flatMap(personParts)],
  };
}
