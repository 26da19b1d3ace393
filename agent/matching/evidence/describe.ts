import type { Degree } from '../../../common/screening.ts';
import { nameOfStep } from '../requirement/fluency.ts';
import {
  type DegreeRequirement,
  type Depth,
  type Excluded,
  type Requirement,
  type Words,
  written,
} from '../requirement/requirement.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { subjectOf } from './judge-words.ts';
import { type Choice, type Phrase, readSubject, type Subject } from './subject.ts';

export const DEGREE_NAMES: Record<Degree, string> = {
  none: 'no degree',
  high_school: 'a high school diploma',
  associate: 'a diploma or associate degree',
  bachelor: 'a bachelor’s degree',
  master: 'a master’s degree',
  doctorate: 'a doctorate',
};

const DEPTHS: Record<Depth, string> = { knowledge: '', practice: '', employment: 'in a job: ', mastery: 'advanced: ' };

/** How a criterion is read, in a few words: "3+ years of: bookkeeping"; "any of: Python, Ruby". */
export function describeRequirement(asked: Requirement, vocabulary: Vocabulary): string {
  const underWay = 'orUnderWay' in asked && asked.orUnderWay ? ', or working towards it' : '';
  return `${describeAsked(asked, vocabulary)}${underWay}`;
}

function describeAsked(asked: Requirement, vocabulary: Vocabulary): string {
  const jobVocabulary = { vocabulary, acronyms: [] };
  const choices = (words: Words): string => describeChoices(readSubject(words, jobVocabulary));
  switch (asked.kind) {
    case 'anyOf':
    case 'allOf':
      return asked.parts
        .map((part) => describeRequirement(part, vocabulary))
        .join(asked.kind === 'anyOf' ? '; or ' : '; and ');
    case 'skill':
      return `${DEPTHS[asked.depth]}${describeSubject(subjectOf(asked, jobVocabulary))}`;
    case 'duty':
    case 'credential':
      return describeSubject(subjectOf(asked, jobVocabulary));
    case 'post':
      return `a post as: ${choices(asked.subject)}`;
    case 'sector':
      return `work in: ${choices(asked.subject)}`;
    case 'region':
      return `a post in: ${asked.name}`;
    case 'years': {
      const any = asked.inThisLine ? ' work like this job' : ' any work';
      const subjects = asked.subjects.map(choices).filter(Boolean);
      const what = subjects.length > 0 ? `: ${subjects.join(' or ')}` : any;
      return `${describeYears(asked.years).replace(' ', '+ ')} of${what}${asked.region ? `, in: ${asked.region.name}` : ''}`;
    }
    case 'degree':
      return describeDegree(asked, [...asked.subjects, ...asked.unknownSubjects.map(choices)]);
    case 'language':
      return `${asked.language.charAt(0).toUpperCase()}${asked.language.slice(1)}, at level ${nameOfStep(asked.level)} or better`;
    case 'authorisation':
      if (asked.citizensOnly) return 'citizenship';
      return asked.sponsorship === 'refused' ? 'the right to work, without sponsorship' : 'the right to work';
    case 'location':
      return asked.place ? `living in: ${asked.place.name}` : 'being able to come to work';
    case 'notice':
      return asked.days === 0 ? 'free to start at once' : `notice of ${asked.days} days or less`;
    case 'not':
      return `rules out: ${asked.excluded.map(describeExcluded).join('; ')}`;
  }
}

function describeDegree({ degree, relatedSubjects, orExperience }: DegreeRequirement, subjects: string[]): string {
  const subject = subjects.length > 0 ? ` in: ${subjects.join(' or ')}` : '';
  const related = relatedSubjects.length > 0 ? ', or a related subject' : '';
  return `${DEGREE_NAMES[degree]} or higher${subject}${related}${orExperience ? ', or experience instead' : ''}`;
}

function describeExcluded(whom: Excluded): string {
  switch (whom.kind) {
    case 'trade':
      return `${whom.only ? 'every' : 'a latest'} post as ${written(whom.subject)}`;
    case 'employer':
      return `a latest employer among ${written(whom.subject)}`;
    case 'beginner':
      return 'under a year of work';
    case 'protected':
      return `nobody for their ${whom.characteristic}`;
  }
}

function describeSubject(subject: Subject): string {
  const [only] = subject;
  if (!only) return 'nothing that a resume’s words could show';
  if (subject.length === 1) {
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

const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** "Nov 2015" */
export function describeMonth(month: number): string {
  return `${MONTH_NAMES[month % 12]} ${Math.floor(month / 12)}`;
}

/** "a, b and c" */
export function listed(items: string[], conjunction: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}
