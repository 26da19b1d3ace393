import { mapPolitely } from '../../../common/sequences.ts';
import {
  type ClientView,
  firstStanding,
  isLost,
  type PastRound,
  stageIndex,
} from '../../../servers/history/contract.ts';
import type { Glance } from '../../library/glance/glance.ts';
import type { Library } from '../../library/library.ts';
import { glanceAt } from '../ranking/fact-sheet.ts';
import { type Ranking, reaching, standingOf } from '../ranking/ranking.ts';
import { rankedAt } from '../ranking/review.ts';
import { type Contents, type Quoted, type Report, reachOf, reportOf } from './report.ts';

export interface Shortlisted extends Quoted {
  emails: string[];
  phones: string[];
  /** For the decision, or else for the move into their stage. */
  reason: string | null;
  pastRounds: PastRound[];
  notes: string[];
  facts: Glance;
  clientView: ClientView | null;
}

/** A report with what people have written, and with contacts. */
export interface Shortlist extends Report {
  quoted: Shortlisted[];
}

/** The ids of those whom the user advanced and who are still in the running, furthest first. */
export function advancedIn(ranking: Ranking): string[] {
  const { job, people } = ranking;
  const first = firstStanding(job).stage;
  return people
    .map(({ candidate: { id } }) => ({ id, ...standingOf(ranking, id) }))
    .filter(({ stage, decision }) => !isLost(stage) && (stage !== first || decision === 'advance'))
    .sort((a, b) => stageIndex(job, b.stage) - stageIndex(job, a.stage))
    .map(({ id }) => id);
}

/** Until anybody is advanced, the ids of whoever is not ruled out, or else of everybody who is still in the running. */
export function bestProspects(ranking: Ranking): string[] {
  const advanced = advancedIn(ranking);
  if (advanced.length > 0) return advanced;
  const running = ranking.people.filter(({ candidate }) => !isLost(standingOf(ranking, candidate.id).stage));
  const plausible = running.filter(({ assessment }) => assessment.verdict !== 'no_go');
  return (plausible.length > 0 ? plausible : running).map(({ candidate }) => candidate.id);
}

export function shortlisted(library: Library, ranking: Ranking, person: Quoted, blind: boolean): Shortlisted {
  const { reason = null, notes = [], past_rounds = [], client_view = null } = ranking.applications.get(person.id) ?? {};
  const facts = glanceAt(ranking, rankedAt(ranking, person.rank - 1), blind);
  // What people type can name the person.
  if (blind) {
    const pastRounds = past_rounds.map((round) => ({ ...round, reason: null }));
    return {
      ...person,
      emails: [],
      phones: [],
      reason: null,
      pastRounds,
      notes: [],
      facts,
      clientView: client_view && { ...client_view, comment: null },
    };
  }
  const { emails, phones } = library.load(person.hash).profile;
  return { ...person, emails, phones, reason, pastRounds: past_rounds, notes, facts, clientView: client_view };
}

export async function shortlistOf(library: Library, given: Ranking, contents: Contents): Promise<Shortlist> {
  const ranking = await reaching(given, reachOf(contents));
  const report = await reportOf(library, ranking, contents);
  const quoted = await mapPolitely(report.quoted, (person) => shortlisted(library, ranking, person, report.blind));
  return { ...report, quoted };
}
