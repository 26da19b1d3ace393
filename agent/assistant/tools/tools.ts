import { UserError } from '../../../common/errors.ts';
import { getCandidate, getCandidateHistory, scoreMatch } from './candidates.ts';
import { changeCriteria, previewCriteria } from './criteria.ts';
import { addNote, recordDecision, undoLast } from './decisions.ts';
import { filterCandidates } from './filter.ts';
import { computeFitScore, findBestJobs, listPostings, loadResumeProfile, refreshFeeds } from './fit.ts';
import { interviewQuestions } from './interview.ts';
import { extractJobRequirements, getJob, searchJobs } from './jobs.ts';
import { draftLetter, markFollowedUp } from './letters.ts';
import {
  getPipelineStatistics,
  getStaleApplications,
  listApplications,
  updateApplication,
  weeklyReview,
} from './pipeline.ts';
import { pitchNote } from './pitch.ts';
import { getPolicy } from './policy.ts';
import { compareCandidates, findNearMisses, getRanking } from './ranking.ts';
import { matchJob, startNextRound, updateRanking } from './screening.ts';
import { searchCandidates } from './search.ts';
import { secondOpinion, undoSecondOpinion } from './second-opinion.ts';
import type { AssistantTool, ReadingTool } from './tool.ts';

/** `plainsift mcp matching` serves these too. */
export const READING_TOOLS: ReadingTool[] = [
  searchJobs,
  getJob,
  extractJobRequirements,
  getRanking,
  searchCandidates,
  filterCandidates,
  getCandidate,
  scoreMatch,
  compareCandidates,
  findNearMisses,
  previewCriteria,
  interviewQuestions,
  pitchNote,
  getCandidateHistory,
  loadResumeProfile,
  computeFitScore,
  findBestJobs,
  listPostings,
  listApplications,
  getStaleApplications,
  weeklyReview,
  getPipelineStatistics,
  getPolicy,
];

export const TOOLS: AssistantTool[] = [
  ...READING_TOOLS,
  matchJob,
  updateRanking,
  changeCriteria,
  startNextRound,
  recordDecision,
  addNote,
  undoLast,
  secondOpinion,
  undoSecondOpinion,
  updateApplication,
  draftLetter,
  markFollowedUp,
  refreshFeeds,
];

export function isWritingTool(name: string): boolean {
  return TOOLS.some((tool) => tool.name === name && 'write' in tool);
}

export function toolNamed(name: string): AssistantTool {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new UserError('NOT_FOUND', 'There is no such tool.');
  return tool;
}
