/** What tells a client's feedback sheet from a list of applicants, which also has a name in each row. */

export const REFERENCE_HEADING = 'Plainsift reference';

export function isFeedbackSheet(rows: readonly (readonly unknown[])[]): boolean {
  return rows.some((row) => row.includes(REFERENCE_HEADING));
}
