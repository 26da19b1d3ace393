import { Fluency, stepOf } from '../requirement/fluency.ts';
import type { SpokenLanguage } from '../resume/profile.ts';
import { nameKey, type Row, Stance } from './packed.ts';
import type { Passage } from './passages.ts';

/** "German (level B1)", "German: intermediate, B1" */
const STEP_WITHIN = 2;

/** A language of the profile at its exact level, which the words around it may deny or put in the future. */
export function languageRow({ language, level, span }: SpokenLanguage, passages: Passage[]): Row<'languages'> {
  const isName = ({ word, start }: Passage['tokens'][number]): boolean =>
    start >= span.start && start < span.end && word === language.split(' ')[0];
  const passage = Math.max(
    0,
    passages.findIndex(({ tokens }) => tokens.some(isName)),
  );
  const { tokens = [], stances = [] } = passages[passage] ?? {};
  const at = tokens.findIndex(isName);
  const row = (fluency: number): Row<'languages'> => ({ key: nameKey(language), level: fluency, passage });

  if (stances[at] === Stance.denied) return row(Fluency.none);
  if (level === null) {
    return row(stances[at] === Stance.pending || stances[at] === Stance.wished ? Fluency.learning : Fluency.unstated);
  }
  const held = Fluency.held[level];
  // The profile's level says which of the steps close by is this language's.
  const steps = tokens.slice(Math.max(0, at - 1), at + 1 + STEP_WITHIN).map(stepOf);
  return row(steps.findLast((step) => step === held || step === held - 1) ?? held);
}
