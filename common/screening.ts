/** The concepts that the matcher produces and the history server stores. */
import { z } from 'zod';

export const Priority = z.enum(['must', 'nice', 'duty']);
export type Priority = z.infer<typeof Priority>;

export const CriterionKind = z.enum([
  'skill',
  'credential',
  'degree',
  'years',
  'language',
  'location',
  'authorisation',
  'notice',
  'exclusion',
  'duty',
]);
export type CriterionKind = z.infer<typeof CriterionKind>;

/** One requirement of a job. Only its wording is stored; what the wording demands is worked out when scoring. */
export const Criterion = z.object({
  id: z.string().min(1),
  text: z.string().trim().min(1).max(500),
  priority: Priority,
  kind: CriterionKind,
  source: z.string().nullable().describe("The ad's sentence, word for word; null when the user added the criterion"),
  weight: z.number().min(0.25).max(4).describe('Multiplies the weight that its priority gives'),
  knockout: z.boolean().describe('Set only by the user: silence on this criterion is a blocker'),
  alternatives: z.array(z.string().trim().min(1).max(200)).max(20).describe('Other wordings that also meet it'),
  round: z.string().nullable().describe('The round from which it counts; null for every round'),
});
export type Criterion = z.infer<typeof Criterion>;

export const Status = z.enum(['met', 'partial', 'not_stated', 'contradicted']);
export type Status = z.infer<typeof Status>;

export const Via = z.enum(['exact', 'alias', 'implied', 'dates', 'related', 'model', 'user']);
export type Via = z.infer<typeof Via>;

export const Verdict = z.enum(['go', 'maybe', 'no_go']);
export type Verdict = z.infer<typeof Verdict>;

/** From lowest to highest. */
export const Degree = z.enum(['none', 'high_school', 'associate', 'bachelor', 'master', 'doctorate']);
export type Degree = z.infer<typeof Degree>;

/** `associate` is every award between school and a bachelor's degree, which most of the world calls a diploma. */
export const DEGREE_LABELS: Record<Degree, string> = {
  none: 'none',
  high_school: 'high school',
  associate: 'diploma or associate',
  bachelor: 'bachelor',
  master: 'master',
  doctorate: 'doctorate',
};

const Words = z.string().trim().min(1).max(200);

/** Facts that a candidate or the user gave, in their own words. They take the place of what the resume states. */
export const ToldFacts = z
  .object({ home: Words, employer: Words, notice: Words, pay: Words, right_to_work: Words, source: Words })
  .partial();
export type ToldFacts = z.infer<typeof ToldFacts>;

/** What a user may put right when a resume was misread, or add where it is silent. */
export const ProfileCorrections = z
  .object({
    name: Words,
    latest_title: Words,
    years_experience: z.number().min(0).max(70),
    highest_degree: Degree,
  })
  .partial()
  .extend(ToldFacts.shape);
export type ProfileCorrections = z.infer<typeof ProfileCorrections>;
