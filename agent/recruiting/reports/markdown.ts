import { oneLine } from '../../../common/text.ts';
import { factLines } from './facts.ts';
import type { Listed } from './report.ts';
import type { Shortlist, Shortlisted } from './shortlist.ts';
import {
  DECISION_SUPPORT,
  describeField,
  describeMethod,
  describeStanding,
  filesLeftOut,
  labelOf,
  mustHavesMet,
  PRIORITY_WORDS,
  proofOf,
  STATUS_WORDS,
  VERDICT_WORDS,
  writtenScore,
} from './wording.ts';

/** A resume's words must not become a link, a picture, a tag or another cell. */
function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|#~&]/g, '\\$&');
}

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(escaped).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function list(items: string[]): string[] {
  return items.length > 0 ? [items.map((item) => `- ${escaped(item)}`).join('\n')] : [];
}

function overview({ criteria, quoted, rest }: Shortlist): string {
  const cells = (person: Listed): string[] => [
    String(person.rank),
    labelOf(person),
    person.title ?? '',
    describeStanding(person),
    writtenScore(person),
    VERDICT_WORDS[person.verdict],
    mustHavesMet(criteria, person),
  ];
  return table(
    ['Rank', 'Name', 'Latest title', 'Stage', 'Score', 'Verdict', 'Must-haves'],
    [...quoted, ...rest].map(cells),
  );
}

function personBlocks(person: Shortlisted): string[] {
  const { reason } = person;
  const contacts = [...person.emails, ...person.phones].join(', ');
  const facts = [
    `Stage: ${describeStanding(person)}${reason ? `. ${reason}` : ''}`,
    `Score: ${person.score.toFixed(1)}, ${VERDICT_WORDS[person.verdict]}`,
    ...(contacts ? [`Contact: ${contacts}`] : []),
    ...factLines(person.facts),
    ...person.blockers.map((blocker) => `Blocker: ${blocker}`),
    ...[...person.flags, ...person.notes].map((note) => `Note: ${note}`),
  ];
  const evidence = person.criteria.map(({ text, priority }, index) => [
    text,
    PRIORITY_WORDS[priority],
    STATUS_WORDS[person.statuses[index] ?? 'not_stated'],
    proofOf(person.evidence[index]),
  ]);
  return [
    `## ${person.rank}. ${escaped(labelOf(person))}`,
    ...list(facts),
    table(['Criterion', 'Priority', 'Status', 'Evidence'], evidence),
  ];
}

export function renderMarkdown(shortlist: Shortlist): string {
  const { job, asOf, embeddings } = shortlist;
  const leftOut = list(filesLeftOut(shortlist));
  const blocks = [
    `# ${escaped([job.title, job.company].filter(Boolean).join(', '))}`,
    escaped(`As of ${asOf}. ${describeField(shortlist)} ${describeMethod(embeddings)}.`),
    overview(shortlist),
    ...shortlist.quoted.flatMap(personBlocks),
    ...(leftOut.length > 0 ? ['## Files left out', ...leftOut] : []),
    DECISION_SUPPORT,
  ];
  return `${blocks.join('\n\n')}\n`;
}
