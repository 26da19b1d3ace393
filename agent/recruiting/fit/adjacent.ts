/** Finds what a resume shows that is next door to a skill or tool that it lacks: React, for Vue. It earns no points. */

import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import type { Brief, Evidence, Resume } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Term } from '../../matching/vocabulary/term.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

/** A skill with more kinds than this, such as sales, says too little of any one of them. Tools of one family are alike. */
const MOST_KINDS = 8;

const isPractised = ({ kind }: Term): boolean => kind === 'skill' || kind === 'tool';

/** One step up from each skill or tool that is named: "JavaScript framework" for Vue. A whole field is too far. */
function familiesIn(text: string, vocabulary: Vocabulary): string[] {
  const named = vocabulary.find(vocabulary.tokeniser.tokenise(text)).map(({ term }) => term);
  const isClose = (term: Term, above: Term): boolean =>
    term.implies.includes(above.name) && (term.kind === 'tool' || vocabulary.provedBy(above).length <= MOST_KINDS);
  return named
    .filter(isPractised)
    .flatMap((term) => vocabulary.proves(term).filter((above) => isClose(term, above)))
    .filter((family) => isPractised(family) && !named.includes(family))
    .map(({ name }) => name);
}

/** What is not stated stays so, and gains the quote that shows its family. */
export function withAdjacent(evidence: Evidence[], resume: Resume, brief: Brief, vocabulary: Vocabulary): Evidence[] {
  const families = evidence.map(({ status }, at) =>
    status === 'not_stated' ? familiesIn(brief.criteria[at]?.text ?? '', vocabulary) : [],
  );
  const criteria = [...new Set(families.flat())].map((family) => draftCriterion(family, 'nice', family));
  if (criteria.length === 0) return evidence;
  const shown = createScorer({ ...brief, criteria }, vocabulary)
    .explain(resume)
    .evidence.filter(({ status, span }) => status === 'met' && span);
  return evidence.map((item, at) => {
    const near = shown.find(({ criterionId }) => families[at]?.includes(criterionId));
    if (!near) return item;
    const reason = `Not stated, but of the same family: ${near.criterionId}.`;
    return { ...item, via: 'related', quote: near.quote, span: near.span, reason };
  });
}
