import { oneLine } from '../../../common/text.ts';
import type { Review } from '../ranking/review.ts';
import type { Row } from '../ranking/table.ts';
import type { Report } from './report.ts';
import {
  describeField,
  describeMethod,
  filesLeftOut,
  labelOf,
  mustHavesMet,
  STATUS_WORDS,
  VERDICT_WORDS,
} from './wording.ts';

/** Keeps a saved report well inside one MCP message. History has everybody. */
const MOST_LINES = 5000;

function headline(report: Report, person: Row): string {
  const standing = `${person.score.toFixed(1)}, ${VERDICT_WORDS[person.verdict]}, must-haves ${mustHavesMet(report.criteria, person)}`;
  return `${person.rank}. ${labelOf(person)} [${person.id}]: ${standing}`;
}

/** All that is said of a person is their headline and the indented lines under it, which is what erasure removes. */
function personLines(report: Report, person: Review): string[] {
  const evidence = person.evidence.flatMap(({ status, quote, reason }, index) => [
    `${STATUS_WORDS[status].padEnd(11)} ${oneLine(report.criteria[index]?.text ?? '')}`,
    ...[quote && `"${quote}"`, reason].flatMap((line) => (line ? [`${' '.repeat(14)}${oneLine(line)}`] : [])),
  ]);
  const facts = [
    ...(person.title ? [person.title] : []),
    ...(person.file ? [person.file] : []),
    person.parts.map(({ label, points }) => `${label} ${points.toFixed(1)}`).join(', '),
    ...person.blockers.map((blocker) => `Blocker: ${blocker}`),
    ...person.flags.map((flag) => `Note: ${flag}`),
  ];
  return [headline(report, person), ...[...facts.map(oneLine), ...evidence].map((line) => `   ${line}`), ''];
}

function fileLines(report: Report): string[] {
  const lines = filesLeftOut(report);
  return lines.length > 0 ? ['', 'FILES LEFT OUT', ...capped(lines.map((line) => `- ${line}`))] : [];
}

function capped(lines: string[]): string[] {
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `and ${lines.length - MOST_LINES} more`] : lines;
}

export function renderText(report: Report): string {
  const { job, quoted, rest } = report;
  return [
    oneLine([job.title, job.company].filter(Boolean).join(', ')),
    `${job.id}, ${oneLine(report.round)}, as of ${report.asOf}. ${describeMethod(report.embeddings)}.`,
    describeField(report),
    '',
    'CRITERIA',
    ...report.criteria.map(({ priority, text }) => `${priority.padEnd(5)} ${oneLine(text)}`),
    '',
    'RANKING',
    ...quoted.flatMap((person) => personLines(report, person)),
    ...capped(rest.map((person) => headline(report, person))),
    ...fileLines(report),
    '',
  ].join('\n');
}

/** A headline, with its rank and id, and the lines under it. */
const PERSON = /^(\d+)\. .* \[(C-\d+)\]: .*(?:\n {3}.*)*/gm;

/** A saved report in which these people keep only their place. */
export function withoutPeople(saved: string, ids: ReadonlySet<string>, placeholder: string): string {
  return saved.replace(PERSON, (lines, rank: string, id: string) => (ids.has(id) ? `${rank}. ${placeholder}` : lines));
}
