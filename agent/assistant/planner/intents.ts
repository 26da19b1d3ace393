/** What each group of data/assistant/requests.txt asks for, in the order in which they are tried. */
import { HELP } from '../help.ts';
import { CANDIDATE_ID, idsIn } from '../ids.ts';
import type { Clause, Intent, Step } from './clause.ts';
import type { Conditions } from './conditions.ts';
import type { Frame } from './known-words.ts';
import { PIPELINE_READS, PIPELINE_WRITES } from './pipeline-intents.ts';
import { numberOf, peopleIn } from './references.ts';
import { OTHER_TOPICS, PERSON_TOPICS, QUESTION_TOPICS } from './topics.ts';

const WHO = 'Who do you mean? Give a name, or a place such as "the second one".';
const LONGER_LIST = 20;
const MOST_INTERVIEWEES = 5;
const NOT_SURE =
  'I changed nothing. To act on somebody, say it plainly: "advance her", "reject him" or "note on her: call on Monday". ' +
  'To correct a tick, open their evidence in the ranking.';
const NO_SUCH_RANGE = 'Ask for one side at a time, such as "who has under 3 years" or "who has over 5 years".';
const NO_UNDO =
  'I changed nothing: "undo" cannot take back your last change here. ' +
  'For an earlier decision, say "undo my last decision".';
const HOW_TO_REWORD =
  'I changed nothing. Name the criterion, as in "make Epic a nice-to-have". To reword one, drop it and add ' +
  'the new wording, or use the Criteria screen.';
const UNDOABLE = [
  'record_decision',
  'add_note',
  'update_application',
  'undo_last',
  'change_criteria',
  'start_next_round',
];
/** "as must-haves" takes a list, and "as a must-have" takes one thing, whatever "and" it holds. */
const PLURAL = /(?:haves|musts|requirements|criteria|skills|are \w+) $|;/i;
/** Words that show a sentence, where the name of a skill should be. */
const NOT_A_CRITERION =
  /^(?:it|that|this|them|everything|everyone|all|anyone|nothing.*|(?:my|the) (?:last|previous).*)$|\b(?:who|unless|if|except|C-\d+)\b|@/i;

function edit(action: string, priority?: string): Intent[1] {
  return ({ text, kept, job_id, items, typed }) => {
    const isList = PLURAL.test(text.replace(/^[^;]*;/, '')) || (action === 'add' && kept.what?.includes(';'));
    const wordings = (isList ? items(kept.what) : [kept.what]).map((words) =>
      typed(words).replace(/^(?:the|an?) /i, ''),
    );
    if (wordings.some((wording) => NOT_A_CRITERION.test(wording))) return null;
    return {
      name: 'change_criteria',
      args: { job_id, edits: wordings.map((wording) => ({ action, wording, priority })) },
    };
  };
}

function decide(decision: string): Intent[1] {
  return ({ people, job_id, remark }) => ({
    name: 'record_decision',
    args: { job_id, candidate_ids: people, decision, reason: remark },
  });
}

/** "Make a note that C-3 prefers days" names its person in the note. */
function note({ people, job_id, remark: text }: Clause): Step {
  const [candidate_id] = people.length > 0 ? people : idsIn(text ?? '', CANDIDATE_ID);
  return text && candidate_id
    ? { name: 'add_note', args: { candidate_id, job_id, text }, isGuess: people.length === 0 && idsIn(text).length > 1 }
    : 'Say whom the note is on, and put it after a colon: "note on her: call on Monday".';
}

function aboutOne(name: string): Intent[1] {
  return ({ people: [candidate_id], job_id }) => (candidate_id ? { name, args: { candidate_id, job_id } } : null);
}

/** What follows "who does not have". */
function reversed({ has, lacks, min_years, max_years, under_years }: Conditions): Conditions {
  const years = min_years === undefined ? [] : [`${min_years} years of experience`];
  return { has: [], lacks: [...has, ...lacks, ...years], min_years: under_years ?? max_years };
}

function frameOf({ says }: Clause): Frame {
  return says('about experience') ? 'experience' : says('about having') ? 'having' : 'none';
}

function askAbout(words: string, { isSought }: Clause): Step {
  if (!isSought(words, 'experience')) return null;
  return `I do not know “${words}” as a skill. If it is one, say "who has experience with ${words}". To find the words themselves, say "search for ${words}".`;
}

/** A fact that the ranking judges as it does a criterion of this wording. */
function withFact(wording: (kept: string) => string): Intent[1] {
  return ({ kept, typed, people, job_id, wholeLibrary }) => ({
    name: 'filter_candidates',
    args: {
      has: [wording(typed(kept.what))],
      among: people.length > 0 ? people : undefined,
      job_id,
      whole_library: wholeLibrary,
    },
  });
}

function withVerdict(verdict: string): Intent[1] {
  return ({ job_id }) => ({ name: 'get_ranking', args: { job_id, verdict, top: LONGER_LIST } });
}

function byYears(order: string): Intent[1] {
  return (clause) => {
    const { kept, people, job_id, conditions, isSought } = clause;
    const { has } = conditions(kept.what);
    if (!has.every((wording) => isSought(wording, 'experience'))) return null;
    return { name: 'filter_candidates', args: { order, has, among: people.length > 1 ? people : undefined, job_id } };
  };
}

function filter(clause: Clause, isReversed = false): Step {
  const { text, job_id, people, wholeLibrary } = clause;
  const { what = '' } = clause.kept;
  if (peopleIn(what).length > 0) return null;
  const opening = text.slice(0, text.lastIndexOf(what));
  // "Anyone with SQL but without Python" lacks only its second half.
  if (isReversed && / (?:but|and) \S/i.test(opening)) return null;
  const said = clause.conditions(what);
  // Those outside a range of years are not one filter.
  const isRange = said.min_years !== undefined && (said.max_years ?? said.under_years) !== undefined;
  if (isReversed && isRange) return NO_SUCH_RANGE;
  const sought = isReversed ? reversed(said) : said;
  const has = [...clause.subjects(opening), ...sought.has];
  const frame = frameOf(clause);
  const unknown = [...said.has, ...said.lacks].find((wording) => !clause.isSought(wording, frame));
  // "Is she strong?" is left to the intents that show her evidence.
  if (unknown) return frame === 'none' ? null : askAbout(unknown, clause);
  const among = people.length > 0 ? people : undefined;
  return { name: 'filter_candidates', args: { ...sought, has, among, job_id, whole_library: wholeLibrary } };
}

function withoutAsking(step: Step): Step {
  return typeof step === 'string' ? null : step;
}

function bareFilter(clause: Clause): Step {
  const { has, lacks } = clause.conditions(clause.text);
  const skills = has.flatMap((wording) => wording.split(/ or /i));
  return lacks.length === 0 && skills.length > 0 && skills.every(clause.isTerm) ? filter(clause) : null;
}

function ranks({ people, job_id }: Clause): Step {
  const isFromTop = people.every((person, at) => person === `#${at + 1}`);
  const from_bottom = people.every((person, at) => person === `#${at - people.length}`);
  return isFromTop || from_bottom ? { name: 'get_ranking', args: { job_id, top: people.length, from_bottom } } : null;
}

function questions({ text, people, current, job_id }: Clause): Step {
  const count = numberOf(/(\S+) (?:\w+ )?questions/i.exec(text)?.[1] ?? '') || undefined;
  if (people.length > MOST_INTERVIEWEES) return `Ask for the questions of up to ${MOST_INTERVIEWEES} people at a time.`;
  const asked = people.length > 0 ? people : [current ?? '#1'];
  return asked.map((candidate_id) => ({ name: 'interview_questions', args: { candidate_id, job_id, count } }));
}

function compare({ text, people, job_id }: Clause): Step {
  if (people.length > 1) return { name: 'compare_candidates', args: { candidate_ids: people, job_id } };
  return /^compare /i.test(text)
    ? 'Whom shall I compare? Name two to five people, or say "compare the top three".'
    : null;
}

function explain(clause: Clause): Step {
  return clause.people.length > 1 ? compare(clause) : aboutOne('score_match')(clause);
}

/** After a change that cannot be undone, "undo that" must not reach past it to somebody's decision. */
function undo({ text, job_id, lastWrite }: Clause): Step {
  const kind = /\b(decision|note) $/i.exec(text)?.[1]?.toLowerCase();
  const isMeant = !lastWrite || UNDOABLE.includes(lastWrite) || kind;
  return isMeant ? { name: 'undo_last', args: { job_id, kind } } : NO_UNDO;
}

function askHowToEdit({ text, kept, typed }: Clause): Step {
  const what = typed(kept.what);
  if (NOT_A_CRITERION.test(what)) return null;
  const choices = /^add /i.test(text)
    ? `"add ${what} as a must-have" or "add ${what} as a nice-to-have"`
    : `"drop the ${what.replace(/^the | one$/gi, '')} requirement"`;
  return `I changed nothing. If you mean the job's criteria, say ${choices}.`;
}

export const EDITS: Intent[] = [
  ['add nice', edit('add', 'nice')],
  ['add must', edit('add', 'must')],
  ['drop', edit('drop')],
  ['make nice', edit('reprioritise', 'nice')],
  ['make must', edit('reprioritise', 'must')],
];

const WRITES: Intent[] = [
  [
    'match',
    ({ hasAd, job_id }) =>
      hasAd ? { name: 'match_job', args: {} } : job_id ? null : 'Say "match this job:" and paste the ad after it.',
  ],
  ['update', ({ job_id }) => ({ name: 'update_ranking', args: { job_id } })],
  ['refresh feeds', () => ({ name: 'refresh_feeds', args: {} })],
  ['next round', ({ people, job_id }) => ({ name: 'start_next_round', args: { job_id, candidate_ids: people } })],
  ['advance', decide('advance')],
  ['reject', decide('reject')],
  ['maybe', decide('maybe')],
  ['note', note],
  ['undo opinion', ({ job_id }) => ({ name: 'undo_second_opinion', args: { job_id } })],
  ['undo', undo],
  ['second opinion', ({ people, job_id }) => ({ name: 'second_opinion', args: { job_id, candidate_ids: people } })],
  ...EDITS,
  ...PIPELINE_WRITES,
  ['bare edit', askHowToEdit],
  ['reword', () => HOW_TO_REWORD],
  ...PERSON_TOPICS,
  ['acting', ({ people, remark }) => (remark && people.length > 0 ? NOT_SURE : null)],
];

const READS: Intent[] = [
  ['help', () => HELP],
  ['thanks', () => 'You are welcome.'],
  ['postings', () => ({ name: 'list_postings', args: {} })],
  ['own fit', ({ job_id }) => ({ name: 'compute_fit_score', args: { job_id } })],
  ['best jobs', ({ people: [candidate_id] }) => ({ name: 'find_best_jobs', args: { candidate_id } })],
  ...PIPELINE_READS,
  ['check ad', ({ job_id }) => ({ name: 'extract_job_requirements', args: { job_id } })],
  ['policy', ({ text, typed }) => ({ name: 'get_policy', args: { topic: typed(text) } })],
  ['questions', questions],
  ['ranks', ranks],
  ['no go', withVerdict('no_go')],
  ['go', withVerdict('go')],
  ['maybes', withVerdict('maybe')],
  ['bottom', ({ job_id }) => ({ name: 'get_ranking', args: { job_id, from_bottom: true } })],
  ['longest career', byYears('most_years')],
  ['shortest career', byYears('fewest_years')],
  ['lives in', withFact((place) => `Based in ${place}`)],
  ['can start', withFact((when) => (when ? `Can start within ${when}` : 'Available immediately'))],
  ['best and why', ({ job_id }) => ({ name: 'score_match', args: { candidate_id: '#1', job_id } })],
  ['compare the best', (clause) => compare({ ...clause, people: ['#1', '#2', '#3'] })],
  ['compare', compare],
  ['history', aboutOne('get_candidate_history')],
  ['like', ({ people: [like] }) => ({ name: 'search_candidates', args: { like } })],
  ['near misses', ({ job_id }) => ({ name: 'find_near_misses', args: { job_id } })],
  ['career', aboutOne('get_candidate')],
  ['fit', explain],
  ['has', filter],
  ...QUESTION_TOPICS,
  ['explain', explain],
  ['profile', aboutOne('get_candidate')],
  ['criteria', ({ job_id }) => ({ name: 'get_job', args: { job_id } })],
  ['jobs', () => ({ name: 'search_jobs', args: {} })],
  ['more', ({ job_id }) => ({ name: 'get_ranking', args: { job_id, top: LONGER_LIST } })],
  ['ranking', ({ job_id }) => ({ name: 'get_ranking', args: { job_id } })],
  ['unknown person', () => WHO],
  ['search', ({ kept, typed }) => ({ name: 'search_candidates', args: { query: typed(kept.what) } })],
  ['lacks', (clause) => filter(clause, true)],
  ['named history', ({ kept, typed }) => ({ name: 'get_candidate_history', args: { candidate_id: typed(kept.who) } })],
  [
    'named person',
    ({ kept, typed, job_id }) => ({ name: 'score_match', args: { candidate_id: typed(kept.who), job_id } }),
  ],
  ['filter', (clause) => withoutAsking(filter(clause))],
  ['bare filter', bareFilter],
  ...OTHER_TOPICS,
  ['about people', (clause) => (clause.people.length > 1 && !clause.says('acting') ? ranks(clause) : null)],
  ['filter', filter],
  ['acting', ({ people }) => (people.length > 0 ? NOT_SURE : null)],
  // Of several people, a comparison is seldom what an unknown question asked for.
  ['about people', (clause) => (clause.people.length === 1 ? explain(clause) : null)],
];

export const INTENTS: Intent[] = [...WRITES, ...READS];
