/** What degrees are in. A subject goes by its first name in data/vocabulary/subjects.txt. */
import relatedFile from '../../../data/vocabulary/related-subjects.txt?raw';
import subjectFile from '../../../data/vocabulary/subjects.txt?raw';
import { linesOf } from '../language/lines.ts';
import { type Token, Tokeniser } from '../language/tokeniser.ts';
import { parseTerms } from './parse.ts';
import type { Mention } from './term.ts';
import { Vocabulary } from './vocabulary.ts';

export const SUBJECTS = new Vocabulary(new Tokeniser(), parseTerms('subjects', subjectFile), [], new Map());
const RELATED = linesOf(relatedFile).map((line) => line.split(', '));

/** "Bachelor of Science in Nursing" is no degree in science, nor "BA History" one in the arts. */
const FACULTIES = new Set(['science', 'arts']);

export function findSubjects(tokens: Token[]): Mention[] {
  const mentions = SUBJECTS.find(tokens);
  const isFaculty = ({ from, to }: Mention): boolean =>
    to - from === 1 && FACULTIES.has(tokens[from]?.word ?? '') && tokens[from - 1]?.word === 'of';
  return mentions.every(isFaculty) ? mentions : mentions.filter((mention) => !isFaculty(mention));
}

/** The subject and all that it is part of: for zoology, biology and the life sciences too. */
export function withBroader(subject: string): string[] {
  const term = SUBJECTS.termFor(subject);
  return term ? [term, ...SUBJECTS.proves(term)].map(({ name }) => name) : [];
}

export function relatedTo(subjects: string[]): string[] {
  return [...new Set(RELATED.filter((line) => line.some((subject) => subjects.includes(subject))).flat())];
}
