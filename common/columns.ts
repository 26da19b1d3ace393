import { z } from 'zod';

/** What a column of a list of applicants can hold. */
export const Field = z.enum([
  'name',
  'first_name',
  'middle_name',
  'last_name',
  'email',
  'phone',
  'location',
  'link',
  'title',
  'employer',
  'years',
  'skills',
  'summary',
  'experience',
  'education',
  'certificates',
  'languages',
  'notice',
  'pay',
  'right_to_work',
  'resume',
  'source',
  'date',
  'id',
]);
export type Field = z.infer<typeof Field>;

/** What the user said of each column, by a table's `layout`. Null leaves a column out. */
export const ChosenColumns = z.record(z.string(), z.array(Field.nullable()));
export type ChosenColumns = z.infer<typeof ChosenColumns>;

export const TablePreview = z.object({
  layout: z.string().describe('Equal for tables with the same headings'),
  sheet: z.string().nullable(),
  headings: z.array(z.string()).describe('Empty strings, if it has none'),
  rows: z.array(z.array(z.string())).describe('The first few, with long cells cut'),
  fields: z.array(Field.nullable()).describe('What each column is taken for'),
  unclear: z.boolean(),
});
export type TablePreview = z.infer<typeof TablePreview>;
