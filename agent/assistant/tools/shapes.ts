/** What several tools return, and how it is put into words. */
import { z } from 'zod';
import { Criterion, Priority, Status, Verdict, Via } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import { shorten } from '../../matching/masking/shorten.ts';
import type { Evidence } from '../../matching/score/assessment.ts';
import type { Row, Table } from '../../recruiting/ranking/table.ts';
import { mustHavesMet, STATUS_WORDS, VERDICT_WORDS, writtenScore } from '../../recruiting/reports/wording.ts';

export const JobLabel = z.object({ id: z.string(), title: z.string() });
export type JobLabel = z.infer<typeof JobLabel>;

export const Requirement = z.object({ criterion: z.string(), priority: Priority, kind: Criterion.shape.kind });
type Requirement = z.infer<typeof Requirement>;

export const CriterionResult = z.object({
  criterion: z.string(),
  priority: Priority,
  status: Status,
  via: Via.nullable().describe("With \"user\", the quote is a call's or a correction's, and not the resume's"),
  quote: z.string().nullable(),
  reason: z.string().nullable(),
});
type CriterionResult = z.infer<typeof CriterionResult>;

export const StageReached = z
  .string()
  .nullable()
  .describe('Where the user has put them. Null: in the first round, with nothing decided');

export const Placed = z.object({
  stage: StageReached,
  id: z.string(),
  rank: z.number(),
  title: z.string().nullable(),
  score: z.number(),
  provisional: z.literal(true).optional(),
  verdict: Verdict,
  must_haves_met: z.string(),
  blockers: z.array(z.string()),
});
type Placed = z.infer<typeof Placed>;

const PRIORITY_HEADINGS: Record<Priority, string> = { must: 'Must have', nice: 'Nice to have', duty: 'Duties' };
const LONGEST_QUOTE = 220;

export function requirementsOf(criteria: Criterion[]): Requirement[] {
  return criteria.map(({ text, priority, kind }) => ({ criterion: text, priority, kind }));
}

/** On one line, with each blacked-out stretch cut to one block. */
export function excerptOf(quote: string): string {
  const line = shorten(oneLine(quote)).text;
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).replace(/ \S*$/, '')}…` : line;
}

export function findingsOf(criteria: Criterion[], evidence: Evidence[]): CriterionResult[] {
  return criteria.flatMap(({ id, text, priority }) => {
    const found = evidence.find(({ criterionId }) => criterionId === id);
    return found
      ? [
          {
            ...found,
            criterion: text,
            priority,
            quote: found.quote && excerptOf(found.quote),
            reason: found.reason && shorten(found.reason).text,
          },
        ]
      : [];
  });
}

export function placedOf({ criteria }: Pick<Table, 'criteria'>, row: Row, stage: string | null): Placed {
  return { ...row, provisional: row.provisional || undefined, stage, must_haves_met: mustHavesMet(criteria, row) };
}

/** Lines, less those that do not apply. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function bullets(heading: string, items: string[]): string | null {
  return items.length > 0 ? lines('', `${heading}:`, ...items.map((item) => `- ${item}`)) : null;
}

export function andMore(total: number, shown: number): string | false {
  return total > shown && `And ${total - shown} more.`;
}

export function tellJob({ id, title }: JobLabel): string {
  return `${title} (${id})`;
}

export function tellScore(scored: Pick<Placed, 'score' | 'provisional' | 'verdict'>): string {
  return `${writtenScore(scored)}, ${VERDICT_WORDS[scored.verdict]}`;
}

export function tellPlaced(person: Placed): string {
  const { rank, id, stage, must_haves_met, blockers } = person;
  const scored = `${stage ? `${stage}. Scored ` : ''}${tellScore(person)}, ${must_haves_met} musts.`;
  return [`${rank}. ${id}: ${scored}`, ...blockers.slice(0, 1)].join(' ');
}

export function tellRequirements(requirements: Requirement[]): string {
  const withPriority = (wanted: Priority): string[] =>
    requirements.filter(({ priority }) => priority === wanted).map(({ criterion }) => criterion);
  return lines(...Priority.options.map((priority) => bullets(PRIORITY_HEADINGS[priority], withPriority(priority))));
}

/** Words that are not the resume's follow their source. */
export function tellFinding({ criterion, status, via, quote, reason }: CriterionResult): string {
  const proof = [quote && `“${quote}”`, reason].filter(Boolean);
  return [`${criterion}: ${STATUS_WORDS[status].toLowerCase()}.`, ...(via === 'user' ? proof.reverse() : proof)].join(
    ' ',
  );
}
