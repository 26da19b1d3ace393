/** Criteria that come from a person and not from an ad. A criterion's id outlives its wording, and never passes to another. */
import { createHash } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { Criterion, type Priority } from '../../../common/screening.ts';
import type { Job } from '../../../servers/history/contract.ts';
import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import { protectedWording } from '../../matching/job/protected-wording.ts';
import { fold } from '../../matching/language/fold.ts';
import { inRoundOrder } from '../ranking/brief.ts';

/** The full stop of "BLS certification.", which makes no other criterion of it. */
const CLOSING_MARKS = /[\s.,;:!]+$/;

/** Equal for two wordings that differ only in case, accents, spacing or a closing mark. */
function gistOf(wording: string): string {
  return fold(wording).replace(CLOSING_MARKS, '').replace(/\s+/g, ' ').trim();
}

function twinOf(criteria: Criterion[], wording: string): Criterion | undefined {
  return criteria.find(({ text }) => gistOf(text) === gistOf(wording));
}

function refuseUnlawful(wording: string): void {
  const remark = protectedWording(wording);
  if (remark) throw new UserError('INVALID_ARGUMENT', `"${wording}" cannot be a criterion. ${remark.reason}`);
}

function refuseTwin(criteria: Criterion[], wording: string): void {
  const twin = twinOf(criteria, wording);
  if (twin) throw new UserError('INVALID_ARGUMENT', `"${twin.text}" is a criterion already. Change that one instead.`);
}

/** Made from the first wording: the next free number could be that of a removed criterion, which has answers. */
function idFor(wording: string, criteria: Criterion[]): string {
  const id = `c-${createHash('sha256').update(gistOf(wording)).digest('hex').slice(0, 8)}`;
  return criteria.some((criterion) => criterion.id === id) ? idFor(id, criteria) : id;
}

function typedCriterion(criteria: Criterion[], typed: string, priority: Priority): Criterion {
  const text = Criterion.shape.text.safeParse(typed);
  if (!text.success)
    throw new UserError('INVALID_ARGUMENT', 'A criterion needs a few words, and at most 500 characters.');
  refuseUnlawful(text.data);
  return draftCriterion(text.data, priority, idFor(text.data, criteria));
}

/** A new criterion for a job that has these already. */
export function newCriterion(criteria: Criterion[], typed: string, priority: Priority): Criterion {
  refuseTwin(criteria, typed);
  return typedCriterion(criteria, typed, priority);
}

/** A wording that is there already takes the new priority, and is not added twice. */
export function withTypedCriteria(criteria: Criterion[], wordings: string[], priority: Priority): Criterion[] {
  const all = [...criteria];
  for (const wording of wordings) {
    const twin = twinOf(all, wording);
    if (twin) all[all.indexOf(twin)] = { ...twin, priority };
    else all.push(typedCriterion(all, wording, priority));
  }
  return all;
}

/** A new reading of the ad, under the ids that the job's criteria have. */
export function withKnownIds(read: Criterion[], known: Criterion[]): Criterion[] {
  const all: Criterion[] = [];
  for (const criterion of read) {
    const unused = known.filter(({ id }) => !all.some((taken) => taken.id === id));
    all.push({ ...criterion, id: twinOf(unused, criterion.text)?.id ?? idFor(criterion.text, [...known, ...all]) });
  }
  return all;
}

/**
 * Edited criteria as they would be saved, which is also how they are previewed. A reworded one is checked as a typed one
 * would be, and its kind is worked out again.
 */
export function settled(job: Job, edited: Criterion[]): Criterion[] {
  if (edited.length === 0) throw new UserError('INVALID_ARGUMENT', 'Keep at least one criterion.');
  const criteria = edited.map((criterion, at) => {
    criterion.alternatives.forEach(refuseUnlawful);
    if (job.criteria.some(({ id, text }) => id === criterion.id && text === criterion.text)) return criterion;
    refuseTwin(edited.toSpliced(at, 1), criterion.text);
    return { ...criterion, kind: typedCriterion([], criterion.text, criterion.priority).kind };
  });
  return inRoundOrder(job, criteria);
}

export function clarifyingQuestion(title: string | null): string {
  const subject = title ? `What must the ${title} have?` : 'What is the job, and what must the person have?';
  return `${subject} Name the skills, licences, degree or years of experience that matter, or paste the whole ad.`;
}
