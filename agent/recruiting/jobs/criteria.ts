/** Criteria that come from a person and not from an ad. */
import { UserError } from '../../../common/errors.ts';
import { Criterion, type Priority } from '../../../common/screening.ts';
import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import { protectedWording } from '../../matching/job/protected-wording.ts';

function refuseUnlawful(wording: string): void {
  const remark = protectedWording(wording);
  if (remark) throw new UserError('INVALID_ARGUMENT', `"${wording}" cannot be a criterion. ${remark.reason}`);
}

function unusedId(criteria: Criterion[]): string {
  return `c${Math.max(0, ...criteria.map(({ id }) => Number(id.slice(1)) || 0)) + 1}`;
}

/** A new criterion for a job that has these already. */
export function typedCriterion(criteria: Criterion[], typed: string, priority: Priority): Criterion {
  const text = Criterion.shape.text.safeParse(typed);
  if (!text.success)
    throw new UserError('INVALID_ARGUMENT', 'A criterion needs a few words, and at most 500 characters.');
  refuseUnlawful(text.data);
  return draftCriterion(text.data, priority, unusedId(criteria));
}

/** A wording that is there already takes the new priority, and is not added twice. */
export function withTypedCriteria(criteria: Criterion[], wordings: string[], priority: Priority): Criterion[] {
  const all = [...criteria];
  for (const wording of wordings) {
    const added = typedCriterion(all, wording, priority);
    const twin = all.find(({ text }) => text.toLowerCase() === added.text.toLowerCase());
    if (twin) all[all.indexOf(twin)] = { ...twin, priority };
    else all.push(added);
  }
  return all;
}

/** A reworded criterion is checked as a typed one would be, and its kind is worked out again. */
export function checkEdited(edited: Criterion[], saved: Criterion[]): Criterion[] {
  return edited.map((criterion) => {
    criterion.alternatives.forEach(refuseUnlawful);
    if (saved.some(({ text }) => text === criterion.text)) return criterion;
    return { ...criterion, kind: typedCriterion([], criterion.text, criterion.priority).kind };
  });
}

export function clarifyingQuestion(title: string | null): string {
  const subject = title ? `What must the ${title} have?` : 'What is the job, and what must the person have?';
  return `${subject} Name the skills, licences, degree or years of experience that matter, or paste the whole ad.`;
}
