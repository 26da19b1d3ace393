/** What each group of data/assistant/topics.txt suggests, for a message that no whole phrase fits. */
import type { Call, Clause, Intent, Step } from './clause.ts';

const LONGER_LIST = 20;
const IN_THE_LIBRARY =
  'The Library screen accounts for every file: those that could not be read, duplicates, and those not ranked. Say /reindex for the counts.';
const HOW_TO_EXPORT = 'I cannot export from here. Use Export on the ranking, for a spreadsheet, a PDF or a text.';

function guessed(call: (clause: Clause) => Call | null): Intent[1] {
  return (clause) => {
    const made = clause.says('no order') ? null : call(clause);
    return made && { ...made, isGuess: true };
  };
}

function decide(decision: string): Intent[1] {
  return guessed(({ people, job_id, remark }) =>
    people.length > 0
      ? { name: 'record_decision', args: { job_id, candidate_ids: people, decision, reason: remark } }
      : null,
  );
}

const write = guessed(({ people: [application, other], job_id, says }) => {
  if (!application || other || says('of a pitch') || says('of questions')) return null;
  const kind = says('of bad news') ? 'rejection' : says('of inviting') ? 'invitation' : 'follow_up';
  return { name: 'draft_letter', args: { application, job_id, kind } };
});

/** Only of one term that the vocabulary knows. A supposition is tried, and not saved. */
function edit(action: string, priority?: string): Intent[1] {
  return (clause) => {
    const [wording, other] = clause.terms();
    if (!wording || other || clause.people.length > 0) return null;
    const args = { job_id: clause.job_id, edits: [{ action, wording, priority }] };
    if (clause.says('supposing')) return { name: 'preview_criteria', args };
    return guessed(() => ({ name: 'change_criteria', args }))(clause);
  };
}

function aboutOne(name: string): Intent[1] {
  return ({ people: [candidate_id, other], job_id }) =>
    candidate_id && !other ? { name, args: { candidate_id, job_id } } : null;
}

/** "Who is best with forklifts" is not about the best, so a term of work rules these out. */
function general(step: (clause: Clause) => Step): Intent[1] {
  return (clause) => (clause.people.length === 0 && clause.terms().length === 0 ? step(clause) : null);
}

const ranking = (args: object): Intent[1] =>
  general(({ job_id }) => ({ name: 'get_ranking', args: { job_id, ...args } }));
const read = (name: string, args = {}): Intent[1] => general(() => ({ name, args }));

/** The terms alone are looked for, and the answer says which. */
function withTerms({ terms, says, people, job_id, text }: Clause): Step {
  const has = terms();
  if (has.length === 0 || says('negated') || /(?<![-@\d])\d/.test(text)) return null;
  return { name: 'filter_candidates', args: { has, among: people.length > 0 ? people : undefined, job_id } };
}

export const PERSON_TOPICS: Intent[] = [
  ['of writing', write],
  ['of rejecting', decide('reject')],
  ['of advancing', decide('advance')],
];

export const QUESTION_TOPICS: Intent[] = [
  ['of questions', aboutOne('interview_questions')],
  ['of a pitch', aboutOne('pitch_note')],
  ['of history', aboutOne('get_candidate_history')],
  ['of a career', aboutOne('get_candidate')],
];

export const EDIT_TOPICS: Intent[] = [
  ['of dropping', edit('drop')],
  ['of preferring', edit('reprioritise', 'nice')],
  ['of requiring', edit('reprioritise', 'must')],
];

export const OTHER_TOPICS: Intent[] = [
  ['of undoing', guessed(({ job_id }) => ({ name: 'undo_last', args: { job_id } }))],
  ['of exporting', () => HOW_TO_EXPORT],
  ...EDIT_TOPICS,
  ['of files', general(() => IN_THE_LIBRARY)],
  ['of today', read('weekly_review')],
  ['of those rejected', ranking({ stage: 'rejected', top: LONGER_LIST })],
  ['of those hired', ranking({ stage: 'hired' })],
  ['of those offered', ranking({ stage: 'offer' })],
  ['of those withdrawn', ranking({ stage: 'withdrawn' })],
  ['of stages', ranking({ top: LONGER_LIST })],
  ['of waiting', read('get_stale_applications')],
  [
    'of the criteria',
    ({ job_id, says, people }) =>
      people.length === 0 && says('no order') && !says('of editing') ? { name: 'get_job', args: { job_id } } : null,
  ],
  ['of jobs', read('search_jobs')],
  ['of no gos', ranking({ verdict: 'no_go', top: LONGER_LIST })],
  ['of gos', ranking({ verdict: 'go', top: LONGER_LIST })],
  ['of maybes', ranking({ verdict: 'maybe', top: LONGER_LIST })],
  ['of the bottom', ranking({ from_bottom: true })],
  ['of the best', ranking({})],
  ['of thanks', general(() => 'You are welcome.')],
  ['of searching', withTerms],
];
