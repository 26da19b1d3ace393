import { Degree } from '../../../common/screening.ts';
import relatedSubjects from '../../../data/evidence/related-subjects.txt?raw';
import { shortKey } from '../index/packed.ts';
import { linesOf } from '../language/lines.ts';
import type { Token } from '../language/tokeniser.ts';
import { DEGREES, degreeAt, linkBefore } from './clauses.ts';
import { type Lexicon, subjectOfDegree } from './concepts.ts';
import type { DegreeNeed } from './need.ts';
import { type Phrase, readSubject, type Subject } from './subject.ts';
import { AD_CUES } from './wording.ts';

const RELATED_SUBJECTS = linesOf(relatedSubjects).map((line) => line.split(', '));
/** "or equivalent experience", "or an equivalent combination of education and experience" */
const OR_EXPERIENCE = /\b(?:or|lieu)\b.{0,50}\bexperience\b|\bor equivalent\W*$/i;

/** "Bachelor's or master's" asks for a bachelor's, and so does a bare "degree". */
export function lowestDegree(tokens: Token[]): Degree | null {
  const named = new Set(tokens.map((_, at) => degreeAt(tokens, at)));
  const says = (wanted: string): boolean => tokens.some(({ word }) => word === wanted);
  if (says('associate') && says('degree')) named.add('associate');
  return Degree.options.find((degree) => named.has(degree)) ?? (says('degree') ? 'bachelor' : null);
}

export function degreeNeed(text: string, tokens: Token[], degree: Degree, lexicon: Lexicon): DegreeNeed {
  const wording = text.slice(tokens[0]?.start, tokens.at(-1)?.end);
  const need = {
    kind: 'degree',
    degree,
    orExperience: degree !== 'high_school' && OR_EXPERIENCE.test(wording),
  } as const;
  if (degree === 'high_school') return { ...need, subject: [], relatedSubject: [] };

  const written = readSubject(text, subjectWords(tokens), lexicon).flatMap(({ phrases }) => phrases);
  const told = tokens.flatMap(({ word }) => subjectOfDegree(word) ?? []).join(' or ');
  // Whatever links them, nobody is asked for a degree in each subject of a list.
  const phrases =
    written.length > 0
      ? written
      : readSubject(told, lexicon.vocabulary.tokeniser.tokenise(told), lexicon).flatMap((choice) => choice.phrases);
  const relatedSubject = AD_CUES.occursIn('related', tokens) ? subjectsNear(phrases, lexicon) : [];
  return { ...need, subject: phrases.length > 0 ? [{ phrases, weight: 1 }] : [], relatedSubject };
}

/** The subjects that share a line of data/evidence/related-subjects.txt with one of these. */
function subjectsNear(phrases: Phrase[], lexicon: Lexicon): Subject {
  const { tokeniser } = lexicon.vocabulary;
  const asked = new Set(
    phrases.flatMap(({ concepts }) =>
      concepts.flatMap(({ wordings }) =>
        wordings.filter(({ via }) => via !== 'implied').map(({ keys }) => keys.join()),
      ),
    ),
  );
  const text = RELATED_SUBJECTS.filter((subjects) =>
    subjects.some((subject) => asked.has(tokeniser.keysOf(subject).map(shortKey).join())),
  )
    .flat()
    .join(' or ');
  return readSubject(text, tokeniser.tokenise(text), lexicon);
}

/** The words that are left when the degree's own name, and any talk of experience instead, are taken out. */
function subjectWords(tokens: Token[]): Token[] {
  const experience = tokens.findIndex(({ word }) => word === 'experience' || word === 'combination');
  const end = experience < 0 ? tokens.length : linkBefore(tokens, 0, experience);
  const words: Token[] = [];
  for (let at = 0; at < end; ) {
    const length = Math.max(...[...DEGREES, 'academic' as const].map((list) => AD_CUES.lengthAt(list, tokens, at)));
    if (length === 0) words.push(...tokens.slice(at, at + 1));
    at += Math.max(length, 1);
  }
  return words;
}
