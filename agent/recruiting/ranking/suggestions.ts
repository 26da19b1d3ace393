/** Offers changes to a job's criteria that would explain the user's decisions, or the client's feedback. It saves nothing. */
import type { Criterion } from '../../../common/screening.ts';
import type { Application, Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Share } from '../../matching/calibration/chance.ts';
import { type Change, type Example, suggest } from '../../matching/calibration/suggest.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { newCriterion } from '../jobs/criteria.ts';
import { inRoundOrder, roundIndex } from './brief.ts';
import type { Ranking } from './ranking.ts';

export interface Suggestion {
  /** The same for as long as the same change is suggested. */
  key: string;
  /** "You advanced 5 of the 6 who show “Revit”, and none of the other 4." */
  finding: string;
  /** "Add it as a nice-to-have?" */
  question: string;
  /** It takes the place of the criterion with its id, or else joins the others. */
  criterion: Criterion;
}

/** Somebody whose choices can be learnt from. */
interface Chooser {
  /** "you advanced" */
  chose: string;
  /** Null for somebody on whom they have not made up their mind. */
  wants(application: Application, job: Job): boolean | null;
}

const CHOOSERS: Chooser[] = [
  {
    chose: 'the client said yes to',
    wants: ({ client_view }) => (client_view?.choice === 'yes' ? true : client_view?.choice === 'no' ? false : null),
  },
  {
    chose: 'you advanced',
    // Only the first round is decided on the resume: whoever was turned down after a call had been advanced.
    wants({ decision, stage, round_id }, job) {
      if (decision === 'advance' || stage === 'offer' || stage === 'hired' || roundIndex(job, round_id) > 0)
        return true;
      return decision === 'reject' ? false : null;
    },
  },
];

const QUESTIONS: Record<Change['kind'], string> = {
  add: 'Add it as a nice-to-have?',
  raise: 'Make it a must-have?',
  double: 'Give it twice the weight?',
  lower: 'Make it a nice-to-have?',
};

/** On each side. Hundreds who were rejected for their low scores would only teach the criteria what they know. */
const MOST_EXAMPLES = 25;

function shareInWords({ wanted, all }: Share, which: string): string {
  if (all === 1) return `${wanted === 1 ? '' : 'not '}the ${which}one`;
  return wanted === all ? `all ${all}${which && ' others'}` : `${wanted || 'none'} of the ${which}${all}`;
}

function findingOf({ kind, criterion, favoured, others }: Change, { chose }: Chooser, isOfAll: boolean): string {
  const first = `${shareInWords(favoured, '')} who ${kind === 'lower' ? 'do not show' : 'show'} “${criterion.text}”`;
  const sentence = `${isOfAll ? '' : 'among the best ranked, '}${chose} ${first}, and ${shareInWords(others, 'other ')}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function learntFrom(chooser: Chooser, library: Library, ranking: Ranking, vocabulary: Vocabulary): Suggestion[] {
  const { job, applications, brief, people } = ranking;
  const judged = people.flatMap((person) => {
    const application = applications.get(person.candidate.id);
    const isWanted = application ? chooser.wants(application, job) : null;
    return isWanted === null ? [] : { person, isWanted, comment: application?.client_view?.comment ?? null };
  });
  const examples = [true, false]
    .flatMap((side) => judged.filter(({ isWanted }) => isWanted === side).slice(0, MOST_EXAMPLES))
    .map(({ person: { candidate, assessment }, ...choice }): Example => {
      const { text, packed } = library.load(candidate.document.hash);
      return { ...choice, text, packed, statuses: assessment.statuses, score: assessment.score };
    });
  const criteria = inRoundOrder(job, job.criteria);
  return suggest({ ...brief, criteria }, examples, vocabulary).map((change) => ({
    key: `${change.kind} ${change.criterion.text}`,
    finding: findingOf(change, chooser, examples.length === judged.length),
    question: QUESTIONS[change.kind],
    criterion: change.kind === 'add' ? newCriterion(criteria, change.criterion.text, 'nice') : change.criterion,
  }));
}

/** The client's come first, and prevail where both concern one criterion. */
export function suggestionsOf(library: Library, ranking: Ranking, vocabulary: Vocabulary): Suggestion[] {
  const all = ranking.job.closed
    ? []
    : CHOOSERS.flatMap((chooser) => learntFrom(chooser, library, ranking, vocabulary));
  return all.filter(({ criterion }, at) => all.findIndex((other) => other.criterion.id === criterion.id) === at);
}
