/** A shortlist for a hiring manager: everybody at a glance, then each person's evidence. It has none of the recruiter's notes. */
import type { Criterion, Priority, Verdict } from '../../../../common/screening.ts';
import { isLost } from '../../../../servers/history/contract.ts';
import { COLOURS } from '../colours.ts';
import { factLines } from '../facts.ts';
import type { Shortlist, Shortlisted } from '../shortlist.ts';
import {
  count,
  DECISION_SUPPORT,
  describeStanding,
  isActedOn,
  labelOf,
  mustHavesMet,
  proofOf,
  STATUS_WORDS,
  VERDICT_WORDS,
} from '../wording.ts';
import { fontsFor } from './fonts.ts';
import { type Cell, Paper } from './paper.ts';

const VERDICT_COLOURS: Record<Verdict, string> = { go: COLOURS.green, maybe: COLOURS.amber, no_go: COLOURS.muted };

const BODY = { size: 9.5 };
const SMALL = { size: 8.5, colour: COLOURS.muted };

const GROUPS: [Priority, string][] = [
  ['must', 'Must-haves'],
  ['nice', 'Nice to have'],
  ['duty', 'The work'],
];

const LONGEST_PROOF = 420;

/**
 * Rounded down, so that a 69.6 is not shown as the 70 that would be a go. For somebody who is out of the running, what
 * became of them stands in the verdict's place.
 */
function scoreCell({ score, verdict, stage, stage_name }: Shortlisted): Cell {
  const figure = Math.floor(score);
  if (isLost(stage)) return { text: `${stage_name} · ${figure}`, strong: true, colour: COLOURS.muted, size: BODY.size };
  return {
    text: `${figure} · ${VERDICT_WORDS[verdict]}`,
    strong: true,
    colour: VERDICT_COLOURS[verdict],
    size: BODY.size,
  };
}

function subheading(paper: Paper, text: string): void {
  paper.skip(12);
  paper.need(50);
  paper.row([{ text, size: 9, strong: true, colour: COLOURS.accent }]);
  paper.skip(4);
}

function title(paper: Paper, { job, asOf, quoted, ranked }: Shortlist): void {
  const day = new Date(asOf).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  paper.row([{ text: 'Shortlist', size: 11, strong: true, colour: COLOURS.accent }]);
  paper.row([{ text: job.title, size: 24, strong: true }]);
  paper.skip(2);
  const facts = [job.company, `${quoted.length} of ${count(ranked, 'applicant')}`, day];
  paper.row([{ text: facts.filter(Boolean).join(' · '), size: 10, colour: COLOURS.muted }]);
  paper.skip(22);
}

function careerLine(job: Shortlist['job'], person: Shortlisted): string {
  const stage = isActedOn(job, person) && !isLost(person.stage) && describeStanding(person);
  return [stage, person.title].filter(Boolean).join(' · ');
}

function glance(paper: Paper, { job, quoted, criteria }: Shortlist): void {
  const columns = [
    { x: 0, width: 24 },
    { x: 26, width: 132 },
    { x: 164, width: 150 },
    { x: 318, width: 32, align: 'right' },
    { x: 356, width: 58, align: 'right' },
    { x: 420, width: paper.width - 420, align: 'right' },
  ] as const;
  const placed = (cells: Cell[]): Cell[] => cells.map((cell, index) => ({ ...cell, ...columns[index] }));
  paper.row(
    placed(
      ['Rank', 'Candidate', 'Stage and latest title', 'Years', 'Must-haves', 'Score'].map((text) => ({
        text,
        ...SMALL,
      })),
    ),
    4,
  );
  paper.rule();
  for (const person of quoted) {
    paper.row(
      placed([
        { text: String(person.rank), ...BODY, colour: COLOURS.muted },
        { text: labelOf(person), ...BODY, strong: true },
        { text: careerLine(job, person), ...BODY },
        { text: person.years?.toFixed(1) ?? '', ...BODY },
        { text: mustHavesMet(criteria, person), ...BODY },
        scoreCell(person),
      ]),
      5,
    );
    paper.rule();
  }
}

function whatWasAsked(paper: Paper, criteria: Criterion[]): void {
  for (const [priority, heading] of GROUPS.filter(([priority]) => priority !== 'duty')) {
    const asked = criteria.filter((criterion) => criterion.priority === priority);
    if (asked.length > 0) subheading(paper, heading);
    for (const { text } of asked)
      paper.row([
        { text: '•', ...BODY, colour: COLOURS.muted },
        { text, ...BODY, x: 12 },
      ]);
  }
  paper.skip(16);
  paper.row([{ text: DECISION_SUPPORT, ...SMALL }]);
}

function personHeading(paper: Paper, { job }: Shortlist, person: Shortlisted): void {
  const width = paper.width - 130;
  const career = [careerLine(job, person), person.years !== null && `${count(person.years, 'year')} of experience`];
  const contacts = [...person.emails.slice(0, 1), ...person.phones.slice(0, 1)];
  paper.row([
    { text: labelOf(person), size: 16, strong: true, width },
    { ...scoreCell(person), size: 16, align: 'right' },
  ]);
  paper.row([
    { text: career.filter(Boolean).join(' · '), ...BODY, width },
    { text: `Ranked ${person.rank} of ${person.outOf}`, ...SMALL, align: 'right' },
  ]);
  if (contacts.length > 0) paper.row([{ text: contacts.join(' · '), ...SMALL }]);
  const facts = factLines(person.facts);
  if (facts.length > 0) paper.row([{ text: facts.join(' · '), ...SMALL }]);
  for (const text of person.blockers) paper.row([{ text, ...BODY, colour: COLOURS.red }]);
  for (const text of person.flags) paper.row([{ text, ...BODY, colour: COLOURS.amber }]);
}

function personEvidence(paper: Paper, person: Shortlisted): void {
  for (const [priority, heading] of GROUPS) {
    const rows = person.evidence
      .map((evidence, index) => ({ evidence, criterion: person.criteria[index] }))
      .filter(
        ({ criterion, evidence }) =>
          criterion?.priority === priority && (priority !== 'duty' || evidence.status === 'met'),
      );
    if (rows.length > 0) subheading(paper, heading);
    for (const { criterion, evidence } of rows) {
      const proof = proofOf(evidence, LONGEST_PROOF);
      const words = evidence.status === 'met' ? proof : `${STATUS_WORDS[evidence.status]}. ${proof}`;
      paper.row([
        { text: criterion?.text ?? '', ...BODY, width: 184, status: evidence.status },
        { text: words, ...BODY, colour: COLOURS.muted, x: 196 },
      ]);
      paper.skip(6);
    }
  }
}

export async function renderPdf(shortlist: Shortlist): Promise<Buffer> {
  const paper = new Paper(`Shortlist: ${shortlist.job.title}`, await fontsFor(shortlist));
  title(paper, shortlist);
  glance(paper, shortlist);
  whatWasAsked(paper, shortlist.criteria);
  for (const person of shortlist.quoted) {
    paper.newPage();
    personHeading(paper, shortlist, person);
    personEvidence(paper, person);
  }
  return paper.finish();
}
