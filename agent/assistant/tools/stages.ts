import type { Standing } from '../../../servers/history/contract.ts';
import { describeStanding, isActedOn } from '../../recruiting/reports/wording.ts';
import type { ToolContext } from './tool-context.ts';

export interface Stages {
  standingOf(candidateId: string): Standing;
  /** In words; null for somebody in the first round on whom nothing is decided. */
  stageOf(candidateId: string): string | null;
}

/** Where the people of a job stand. */
export async function stagesIn({ agent }: ToolContext, jobId: string): Promise<Stages> {
  const [job, standingOf] = await Promise.all([agent.jobs.get(jobId), agent.rankings.standings({ jobId })]);
  return { standingOf, stageOf: (id) => (isActedOn(job, standingOf(id)) ? describeStanding(standingOf(id)) : null) };
}
