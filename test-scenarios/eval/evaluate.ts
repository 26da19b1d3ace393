import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { createBm25 } from './bm25.ts';
import { cosinesOf } from './cosine.ts';
import { parseGrades } from './grades.ts';
import { type Figures, figuresOf, type Outcome } from './measures.ts';
import { match, read } from './plainsift.ts';

/** Real paths. */
export interface LabelledSet {
  resumes: string;
  jobs: string;
  grades: string;
}

/** How a method placed the resumes, by their paths, for a job's path. */
type Method = (job: string) => Map<string, Omit<Outcome, 'grade'>>;

/** A graded resume that was not ranked is a person lost, so it counts as last. */
const UNRANKED = { score: -1, verdict: 'no_go' } as const;

function locate(folder: string, name: string, texts: ReadonlyMap<string, string>): string {
  const path = join(folder, name);
  if (texts.has(path)) return path;
  throw new UserError('NOT_FOUND', `The grades name ${name}, which is not in ${folder}.`);
}

/** Ranks the set through the built command in the given workspace, and measures each method against the grades. */
export async function evaluate(
  set: LabelledSet,
  { workspace, asOf }: { workspace: string; asOf: string },
): Promise<Record<'bm25' | 'words', Figures> & Record<'cosine' | 'meaning', Figures | null>> {
  const grades = parseGrades(await readFile(set.grades, 'utf8'));
  const [resumes, ads] = [await read(set.resumes), await read(set.jobs)];
  const cases = [...grades].map(([job, graded]) => ({
    job: locate(set.jobs, job, ads),
    graded: [...graded].map(([resume, grade]) => ({ file: locate(set.resumes, resume, resumes), grade })),
  }));

  function measure(method: Method): Figures {
    return figuresOf(
      cases.map(({ job, graded }) => {
        const placed = method(job);
        return graded.map(({ file, grade }) => ({ grade, ...(placed.get(file) ?? UNRANKED) }));
      }),
    );
  }

  async function ranking(...options: string[]): Promise<{ figures: Figures; embeddings: boolean }> {
    const jobs = cases.map(({ job }) => job);
    const reports = await match(set.resumes, jobs, ['--workspace', workspace, '--as-of', asOf, ...options]);
    const figures = measure((job) => {
      const candidates = reports.find((report) => report.job.file === job)?.candidates ?? [];
      return new Map(candidates.map((candidate) => [candidate.file, candidate]));
    });
    return { figures, embeddings: reports.some((report) => report.embeddings) };
  }

  const search = createBm25(resumes);
  const [words, meaning] = [await ranking('--no-embeddings'), await ranking()];
  const baseline = (scoresFor: (job: string) => Map<string, number>): Figures =>
    measure((job) => new Map([...scoresFor(job)].map(([file, score]) => [file, { score, verdict: null }])));
  return {
    bm25: baseline((job) => search(ads.get(job) ?? '')),
    cosine: meaning.embeddings ? baseline(await cosinesOf(ads, resumes)) : null,
    words: words.figures,
    meaning: meaning.embeddings ? meaning.figures : null,
  };
}
