/** What is known of a person's home, notice and right to work: what they told us, or else what their resume states. */
import type { ProfileCorrections } from '../../../common/screening.ts';
import { readTold } from '../facts/told.ts';
import { factRows } from '../index/circumstances.ts';
import { type Row, Statement, statementsOf } from '../index/packed.ts';
import type { PackedResume } from '../score/assessment.ts';

export type Known = Row<'statements'> & { isTold?: true };

const NOWHERE = { start: 0, end: 0 };

/** An answer that is not understood still sets the resume's words aside, since it is the later of the two. */
export function knownOf(packed: PackedResume, corrections: ProfileCorrections | undefined): Known[] {
  if (!corrections) return statementsOf(packed);
  const { home, notice, rightToWork } = readTold(corrections);
  const replaced: number[] = [
    ...(home === undefined ? [] : [Statement.lives]),
    ...(notice === undefined ? [] : [Statement.notice]),
    ...(rightToWork ? [Statement.citizen, Statement.authorised, Statement.needsSponsorship] : []),
  ];
  const facts = {
    home: home ? { ...home, span: NOWHERE } : null,
    notice: notice ? { ...notice, span: NOWHERE } : null,
    rightToWork: (rightToWork ?? []).map((right) => ({ ...right, span: NOWHERE })),
    employer: null,
    pay: null,
  };
  return [
    ...factRows({ facts, statedYears: null }).map((row): Known => ({ ...row, isTold: true })),
    ...statementsOf(packed).filter(({ statement }) => !replaced.includes(statement)),
  ];
}
