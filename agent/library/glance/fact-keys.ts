import { z } from 'zod';

export const FactKey = z.enum(['home', 'employer', 'notice', 'pay', 'right_to_work', 'age', 'source', 'language']);
export type FactKey = z.infer<typeof FactKey>;

interface About {
  heading: string;
  /** It can tell who somebody is or where they are from, so a blind view has none of it. */
  isPersonal: boolean;
  /** What to ask on a call. */
  question?: string;
}

export const FACTS: Record<FactKey, About> = {
  home: { heading: 'Lives in', isPersonal: true, question: 'Where are you based?' },
  employer: { heading: 'Employer', isPersonal: true, question: 'Where do you work now?' },
  notice: { heading: 'Notice', isPersonal: false, question: 'How soon could you start?' },
  pay: { heading: 'Expected pay', isPersonal: false, question: 'What pay are you looking for?' },
  right_to_work: {
    heading: 'Right to work',
    isPersonal: true,
    question: 'Where may you work without sponsorship?',
  },
  age: { heading: 'Resume’s age', isPersonal: false },
  // A folder can bear a person's name.
  source: { heading: 'Source', isPersonal: true },
  language: { heading: 'Language', isPersonal: false },
};

export function factKeys(blind: boolean): FactKey[] {
  return FactKey.options.filter((key) => !(blind && FACTS[key].isPersonal));
}
