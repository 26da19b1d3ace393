import { oneLine } from '../../../common/text.ts';
import type { Glance } from '../../library/glance/glance.ts';
import { factLines } from './facts.ts';
import type { Listed, Quoted, Report } from './report.ts';
import {
  describeField,
  describeMethod,
  describeStanding,
  filesLeftOut,
  isActedOn,
  labelOf,
  mustHavesMet,
  STATUS_WORDS,
  VERDICT_WORDS,
  writtenScore,
} from './wording.ts';

/** Keeps a saved report well inside one MCP message. */
const MOST_LINES = 5000;

function headline(report: Report, person: Listed): string {
  const scored = `${writtenScore(person)}, ${VERDICT_WORDS[person.verdict]}, must-haves ${mustHavesMet(report.criteria, person)}`;
  const standing = isActedOn(report.job, person) ? `${describeStanding(person)}. Scored ` : '';
  return `${person.rank}. ${labelOf(person)} [${person.id}]: ${standing}${scored}`;
}

/** All that is said of a person is their headline and the indented lines under it, which is what erasure removes. */
function personLines(report: Report, person: Quoted & { facts?: Glance }): string[] {
  const evidence = person.evidence.flatMap(({ status, via, quote, reason }, index) => [
    `${STATUS_WORDS[status].padEnd(11)} ${oneLine(report.criteria[index]?.text ?? '')}`,
    ...(via === 'user' ? [reason, quote && `"${quote}"`] : [quote && `"${quote}"`, reason]).flatMap((line) =>
      line ? [`${' '.repeat(14)}${oneLine(line)}`] : [],
    ),
  ]);
  const facts = [
    ...(person.title ? [person.title] : []),
    ...(person.file ? [person.file] : []),
    ...factLines(person.facts ?? {}),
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

function capped(lines: string[], outOf = lines.length): string[] {
  const shown = lines.slice(0, MOST_LINES);
  return outOf > shown.length ? [...shown, `and ${outOf - shown.length} more`] : shown;
}

export function renderText(report: Report): string {
  const { job, quoted, rest } = report;
  return [
    oneLine([job.title, job.company].filter(Boolean).join(', ')),
    `${job.id}, as of ${report.asOf}. ${describeMethod(report.embeddings)}.`,
    describeField(report),
    '',
    'CRITERIA',
    ...report.criteria.map(({ priority, text }) => `${priority.padEnd(5)} ${oneLine(text)}`),
    '',
    'RANKING',
    ...quoted.flatMap((person) => personLines(report, person)),
    ...capped(
      rest.map((person) => headline(report, person)),
      report.below,
    ),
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
