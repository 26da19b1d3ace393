import { labelOf } from '../../ui/screening.tsx';
import type { Draft, Tier, Tracked } from './shapes.ts';

export const LETTERS: Record<Draft['kind'], string> = {
  follow_up: 'Follow-up',
  invitation: 'Invitation',
  rejection: 'Rejection',
};

const TIERS: Tier[] = [1, 2, 3];
export const TIER_CHOICES = TIERS.map((tier) => ({ value: `${tier}`, label: `Tier ${tier}` }));
export const tierChosen = (value: string): Tier | undefined => TIERS.find((tier) => `${tier}` === value);

/** What tells an application from the user's others: the person for a recruiter, the company for a job seeker. */
export function headingOf({ own, name, file, company, job_title, candidate_id }: Tracked): string {
  return own ? (company ?? job_title) : labelOf({ id: candidate_id, name, file: file ?? '' });
}

/** As a date field writes it. */
export function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv');
}
