import type { Criterion, Degree } from '../../../common/screening.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { readDemand } from './demand.ts';
import { nameOfStep } from './fluency.ts';
import type { Need } from './need.ts';
import type { Choice, Phrase, Subject } from './subject.ts';

export const DEGREE_NAMES: Record<Degree, string> = {
  none: 'no degree',
  high_school: 'a high school diploma',
  associate: 'an associate degree',
  bachelor: 'a bachelor’s degree',
  master: 'a master’s degree',
  doctorate: 'a doctorate',
};

/** How a criterion is read, in a few words: "3+ years of: bookkeeping"; "any of: Python, Ruby". */
export function describeDemand(
  criterion: Pick<Criterion, 'text' | 'kind' | 'alternatives'>,
  vocabulary: Vocabulary,
): string {
  const demand = readDemand(criterion, { vocabulary, acronyms: [] });
  return demand.map((needs) => needs.map(describeNeed).join('; and ')).join('; or ');
}

function describeNeed(need: Need): string {
  switch (need.kind) {
    case 'skill':
      return need.subject.length > 0 ? describeSubject(need.subject) : 'nothing that a resume’s words could show';
    case 'years': {
      const years = describeYears(need.years).replace(' ', '+ ');
      if (need.subjects.length > 0) return `${years} of: ${need.subjects.map(describeChoices).join(' or ')}`;
      return `${years} of ${need.inThisLine ? 'work like this job' : 'any work'}`;
    }
    case 'degree': {
      const subject = need.subject.length > 0 ? ` in: ${describeChoices(need.subject)}` : '';
      const related = need.relatedSubject.length > 0 ? ', or a related subject' : '';
      return `${DEGREE_NAMES[need.degree]} or higher${subject}${related}${need.orExperience ? ', or experience instead' : ''}`;
    }
    case 'language':
      return `${need.language.charAt(0).toUpperCase()}${need.language.slice(1)}, at level ${nameOfStep(need.level)} or better`;
    case 'authorisation':
      if (need.citizensOnly) return 'citizenship';
      return need.sponsorship === 'refused' ? 'the right to work, without sponsorship' : 'the right to work';
    case 'location':
      return need.place.length > 0 ? `living in: ${describeChoices(need.place)}` : 'being able to come to work';
  }
}

function describeSubject(subject: Subject): string {
  const [only] = subject;
  if (only && subject.length === 1) {
    return `${only.phrases.length > 1 ? 'any of: ' : ''}${only.phrases.map(describePhrase).join(', ')}`;
  }
  return `all of: ${subject.map(describeChoice).join(', ')}`;
}

function describeChoices(subject: Subject): string {
  return listed(subject.map(describeChoice), 'and');
}

export function describeChoice({ phrases }: Choice): string {
  return phrases.map(describePhrase).join(' or ');
}

function describePhrase({ concepts, credential, credentials }: Phrase): string {
  const words = concepts.map(({ name }) => name).join(' ');
  return credential && credentials === 0 ? `${words} (certified)` : words;
}

/** "6 months", "1 year", "4.5 years". It rounds down, so that 4.96 never reads as the 5 that were asked. */
export function describeYears(years: number): string {
  const count = years < 1 ? Math.round(years * 12) : Math.floor(years * 10 + 1e-9) / 10;
  return `${count} ${years < 1 && years > 0 ? 'month' : 'year'}${count === 1 ? '' : 's'}`;
}

/** "a, b and c" */
export function listed(items: string[], conjunction: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}
