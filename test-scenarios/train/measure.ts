/** How often the reader agrees with the labels. */

import { highestDegree } from '../../agent/matching/resume/education.ts';
import type { Model } from '../../agent/matching/resume/learnt/model.ts';
import type { Profile, Role } from '../../agent/matching/resume/profile.ts';
import { readProfile } from '../../agent/matching/resume/read-profile.ts';
import { type Example, type LabelledRole, likeness } from './labels.ts';

export const MEASURES = [
  'Name',
  'Highest degree',
  'Latest title',
  'Jobs found',
  'Employers',
  'Jobs that are real',
] as const;
type Measure = (typeof MEASURES)[number];

/** The share of words that two wordings must have in common. A firm's name is often cut short. */
const ALIKE = { name: 0.6, title: 0.6, employer: 0.5 };
/** Labellers differ on whether these are jobs. */
const TRAINING = /intern|train|apprentice/i;

function isSameYear(a: string | null, b: string | null): boolean {
  return a?.slice(0, 4) === b?.slice(0, 4);
}

function hasDates({ start, end }: LabelledRole, role: Role): boolean {
  return isSameYear(start, role.start) && (end === null || end === 'present' || isSameYear(end, role.end));
}

function judge({ name, degree, roles }: Example, profile: Profile): Record<Measure, boolean[]> {
  const dated = roles.filter(({ start }) => start !== null);
  const hasTitle = ({ title }: LabelledRole, role: Role): boolean =>
    !title || likeness(title, role.title) >= ALIKE.title;
  const [latest, first] = [roles[0], profile.roles[0]];
  const read = profile.roles.filter(({ start, title }) => start !== null && !TRAINING.test(title));
  return {
    Name: name === null ? [] : [likeness(name, profile.name) >= ALIKE.name],
    'Highest degree': degree === null ? [] : [(highestDegree(profile) ?? 'none') === degree],
    'Latest title': latest?.title ? [first !== undefined && hasTitle(latest, first)] : [],
    'Jobs found': dated.map((job) => profile.roles.some((role) => hasDates(job, role) && hasTitle(job, role))),
    Employers: dated
      .filter(({ employer }) => employer !== null)
      .map((job) =>
        profile.roles.some((role) => hasDates(job, role) && likeness(job.employer, role.employer) >= ALIKE.employer),
      ),
    'Jobs that are real':
      dated.length < roles.length ? [] : read.map((role) => dated.some(({ start }) => isSameYear(start, role.start))),
  };
}

export function measure(examples: readonly Example[], model: Model): { measure: Measure; right: number; of: number }[] {
  const judged = examples.map((example) => judge(example, readProfile(example.document, model)));
  return MEASURES.map((name) => {
    const all = judged.flatMap((each) => each[name]);
    return { measure: name, right: all.filter(Boolean).length, of: all.length };
  });
}
