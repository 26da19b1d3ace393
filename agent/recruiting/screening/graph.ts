import { type BaseCheckpointSaver, END, START, StateGraph } from '@langchain/langgraph';
import { applyFeedback } from './nodes/apply-feedback.ts';
import { clarify } from './nodes/clarify.ts';
import { extractRequirements } from './nodes/extract-requirements.ts';
import { generateReport } from './nodes/generate-report.ts';
import { humanFeedback } from './nodes/human-feedback.ts';
import { parseJd } from './nodes/parse-jd.ts';
import { rankCandidates } from './nodes/rank-candidates.ts';
import { searchResumes } from './nodes/search-resumes.ts';
import { type ScreeningParts, ScreeningState } from './state.ts';

/** A thread that was lost or cut off is taken up again from the job as history has it. */
function whereToBegin({ request }: ScreeningState): 'parse_jd' | 'human_feedback' {
  return request ? 'parse_jd' : 'human_feedback';
}

function afterRequirements({ jobId }: ScreeningState): 'search_resumes' | 'clarify' {
  return jobId ? 'search_resumes' : 'clarify';
}

export function buildScreeningGraph(parts: ScreeningParts, checkpointer: BaseCheckpointSaver) {
  return new StateGraph(ScreeningState)
    .addNode('parse_jd', parseJd)
    .addNode('extract_requirements', (state) => extractRequirements(state, parts))
    .addNode('clarify', clarify)
    .addNode('search_resumes', (state) => searchResumes(state, parts))
    .addNode('rank_candidates', (state) => rankCandidates(state, parts))
    .addNode('generate_report', (state) => generateReport(state, parts))
    .addNode('human_feedback', humanFeedback)
    .addNode('apply_feedback', (state) => applyFeedback(state, parts))
    .addConditionalEdges(START, whereToBegin, ['parse_jd', 'human_feedback'])
    .addEdge('parse_jd', 'extract_requirements')
    .addConditionalEdges('extract_requirements', afterRequirements, ['search_resumes', 'clarify'])
    .addEdge('clarify', END)
    .addEdge('search_resumes', 'rank_candidates')
    .addEdge('rank_candidates', 'generate_report')
    .addEdge('generate_report', 'human_feedback')
    .addEdge('human_feedback', 'apply_feedback')
    .addEdge('apply_feedback', 'rank_candidates')
    .compile({ checkpointer });
}
