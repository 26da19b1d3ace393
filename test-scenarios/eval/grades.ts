import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { BEST_GRADE } from './measures.ts';

/** For each job's file name, the grade of each resume's. */
export type Grades = Map<string, Map<string, number>>;

const Name = z.string().min(1);
const Row = z.tuple(
  [Name, Name, z.string().regex(/^\d$/).transform(Number).pipe(z.number().max(BEST_GRADE))],
  z.string(),
);

/** Reads lines of job, resume and grade between tabs. A heading line and further columns are passed over. */
export function parseGrades(table: string): Grades {
  const grades: Grades = new Map();
  table.split('\n').forEach((line, index) => {
    const cells = line.split('\t').map((cell) => cell.trim());
    if (line.trim() === '' || (index === 0 && cells[2]?.toLowerCase() === 'grade')) return;
    const row = Row.safeParse(cells);
    if (!row.success) {
      const wanted = `a job, a resume and a grade from 0 to ${BEST_GRADE}, with tabs between them`;
      throw new UserError('INVALID_ARGUMENT', `Line ${index + 1} of the grades must hold ${wanted}.`);
    }
    const [job, resume, grade] = row.data;
    grades.set(job, (grades.get(job) ?? new Map()).set(resume, grade));
  });
  if (grades.size === 0) throw new UserError('EMPTY_FILE', 'The grades file is empty: grade at least one resume.');
  return grades;
}
