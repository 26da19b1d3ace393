import type { Decision, Plan } from '../../backend/shapes.ts';
import { DECISIONS } from '../../ui/screening.tsx';
import { figure } from '../../ui/wording.ts';

/** "Advanced to Interview", or just "Advanced" when they were only marked for it. */
function describeDecision(decision: Decision, to: string | undefined): string {
  return to === 'Hired' ? to : `${DECISIONS[decision].done}${to ? ` to ${to}` : ''}`;
}

/** "2 in Interview, 1 hired". */
export function describeSkipped({ skipped }: Plan): string {
  const names = skipped.map(({ stage_name, finished }) => (finished ? stage_name.toLowerCase() : `in ${stage_name}`));
  const sizeOf = (name: string): number => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => `${figure(sizeOf(name))} ${name}`).join(', ');
}

/** What came of a decision on `whom`. */
export function describeDecided(decision: Decision, plan: Plan, whom: string): string {
  if (plan.candidate_ids.length === 0) return `Nothing changed: ${describeSkipped(plan)} already`;
  const done = `${describeDecision(decision, plan.to?.name)}: ${whom}`;
  return plan.skipped.length > 0 ? `${done}. Skipped ${figure(plan.skipped.length)} further on or finished` : done;
}
