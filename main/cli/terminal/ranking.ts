/** A report as a terminal shows it. */
import type { Review } from '../../../agent/recruiting/ranking/review.ts';
import type { Quoted, Report } from '../../../agent/recruiting/reports/report.ts';
import {
  count,
  describeField,
  describeMethod,
  describeStanding,
  isActedOn,
  labelOf,
  mustHavesMet,
  proofOf,
  STATUS_WORDS,
  VERDICT_WORDS,
} from '../../../agent/recruiting/reports/wording.ts';
import type { Status, Verdict } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import { type Style, styled } from './output.ts';
import { tableLines } from './table.ts';

/** The saved report has everybody else's evidence, and every file that was left out. */
const PEOPLE_QUOTED = 3;
const PROBLEMS_SHOWN = 10;

export const VERDICT_STYLES: Record<Verdict, Style> = { go: 'green', maybe: 'yellow', no_go: 'dim' };
const STATUS_STYLES: Record<Status, Style> = {
  met: 'green',
  partial: 'yellow',
  not_stated: 'dim',
  contradicted: 'red',
};

function evidenceLines(person: Review): string[] {
  const rows = person.evidence.flatMap((evidence, index) => {
    const criterion = person.criteria[index];
    return criterion && criterion.priority !== 'duty' ? [{ ...evidence, criterion }] : [];
  });
  const [, ...lines] = tableLines(rows, [
    { heading: '', cell: ({ status }) => STATUS_WORDS[status], style: ({ status }) => STATUS_STYLES[status] },
    { heading: '', cell: ({ criterion }) => criterion.text, widest: 40 },
    { heading: '', cell: (evidence) => proofOf(evidence), widest: 62 },
  ]);
  return [styled('bold', `${person.rank}. ${labelOf(person)}`), ...lines.map((line) => `   ${line}`), ''];
}

function problemLines({ files: { problems }, blind }: Report): string[] {
  if (blind) return [];
  const lines = problems
    .slice(0, PROBLEMS_SHOWN)
    .map(({ file, message }) => styled('yellow', oneLine(`${file}: ${message}`)));
  if (problems.length > PROBLEMS_SHOWN)
    lines.push(`and ${problems.length - PROBLEMS_SHOWN} more that could not be read`);
  return lines.length > 0 ? [...lines, ''] : [];
}

function emptyMailLines({ files }: Report): string[] {
  const messages = files.notRanked.filter(({ kind }) => kind === 'no_resume').length;
  return messages > 0
    ? [styled('yellow', `No resume was in ${count(messages, 'message')}. The report says which.`)]
    : [];
}

export function rankingLines(report: Report): string[] {
  const { job, quoted, below } = report;
  const stageColumn = { heading: 'Stage', cell: (person: Quoted) => describeStanding(person), widest: 32 };
  const table = tableLines(quoted, [
    { heading: '#', cell: ({ rank }) => String(rank), align: 'right' },
    ...(quoted.some((person) => isActedOn(job, person)) ? [stageColumn] : []),
    { heading: 'Score', cell: ({ score }) => score.toFixed(1), align: 'right' },
    {
      heading: 'Verdict',
      cell: ({ verdict }) => VERDICT_WORDS[verdict],
      style: ({ verdict }) => VERDICT_STYLES[verdict],
    },
    { heading: 'Name', cell: labelOf, widest: 26 },
    { heading: 'Latest title', cell: ({ title }) => title ?? '', widest: 28 },
    { heading: 'Years', cell: ({ years }) => years?.toFixed(1) ?? '', align: 'right' },
    { heading: 'Musts', cell: (person) => mustHavesMet(report.criteria, person), align: 'right' },
    { heading: 'Notes', cell: ({ blockers, flags }) => blockers[0] ?? flags[0] ?? '', widest: 44 },
  ]);
  return [
    `${styled('bold', job.title)} ${styled('dim', `${job.id}, as of ${report.asOf}. ${describeMethod(report.embeddings)}.`)}`,
    describeField(report),
    '',
    ...(quoted.length > 0 ? table : []),
    ...(below > 0 ? [styled('dim', `and ${count(below, 'other')}; --top all shows them`)] : []),
    '',
    ...quoted.slice(0, PEOPLE_QUOTED).flatMap(evidenceLines),
    ...problemLines(report),
    ...emptyMailLines(report),
  ];
}
