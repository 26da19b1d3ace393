import { mapPolitely } from '../../../common/sequences.ts';
import type { Application, Decision, Outcome } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import { decisionsIn, type Ranking } from '../ranking/ranking.ts';
import type { Review } from '../ranking/review.ts';
import { type Contents, type Report, reportOf } from './report.ts';

export interface Shortlisted extends Review {
  emails: string[];
  phones: string[];
  stage: string;
  /** The latest, in any round. */
  decision: Decision | null;
  reason: string | null;
  notes: string[];
}

/** A report with what people have decided, and with contacts. */
export interface Shortlist extends Report {
  quoted: Shortlisted[];
}

const OUT_OF_THE_RUNNING: string[] = ['rejected', 'withdrawn', 'ghosted'] satisfies Outcome[];

/** Those whom the user advanced in this round. Until there are any, whoever is not ruled out, or else everybody. */
export function bestProspects({ people, roundId }: Ranking, applications: Application[]): string[] {
  const decided = decisionsIn(roundId, applications);
  const out = new Set(
    applications.filter(({ stage }) => OUT_OF_THE_RUNNING.includes(stage)).map(({ candidate_id }) => candidate_id),
  );
  const standing = people.filter(({ candidate: { id } }) => !out.has(id) && decided.get(id) !== 'reject');
  const advanced = standing.filter(({ candidate }) => decided.get(candidate.id) === 'advance');
  const plausible = standing.filter(({ assessment }) => assessment.verdict !== 'no_go');
  return ([advanced, plausible].find((some) => some.length > 0) ?? standing).map(({ candidate }) => candidate.id);
}

export async function shortlistOf(
  library: Library,
  ranking: Ranking,
  applications: Application[],
  contents: Contents,
): Promise<Shortlist> {
  const report = await reportOf(library, ranking, contents);
  const byPerson = new Map(applications.map((application) => [application.candidate_id, application]));
  const { rounds } = report.job;

  function shortlisted(review: Review): Shortlisted {
    const application = byPerson.get(review.id);
    const stageId = application?.stage ?? rounds[0]?.id ?? '';
    const stage =
      rounds.find(({ id }) => id === stageId)?.name ?? stageId.replace(/^./, (first) => first.toUpperCase());
    const latest = rounds.flatMap(({ id }) => application?.decisions.find((made) => made.round_id === id) ?? []).at(-1);
    const standing = { ...review, stage, decision: latest?.decision ?? null };
    // What people type can name the person.
    if (report.blind) return { ...standing, emails: [], phones: [], reason: null, notes: [] };
    const { emails, phones } = library.load(review.hash).profile;
    return { ...standing, emails, phones, reason: latest?.reason ?? null, notes: application?.notes ?? [] };
  }

  return { ...report, quoted: await mapPolitely(report.quoted, shortlisted) };
}
