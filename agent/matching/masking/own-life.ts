/** What a person tells of their own life, in whatever words. Where they speak of themselves, a clause must name work. */
import type { Span } from '../../../common/document.ts';
import verbs from '../../../data/job/verbs.txt?raw';
import personal from '../../../data/masking/personal.txt?raw';
import { type Passage, passagesOf, split } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { isEmployerWord, isOnlyAJob } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import type { Token } from '../language/tokeniser.ts';
import { wordList } from '../language/word-list.ts';
import type { Mention } from '../vocabulary/term.ts';
import { entryOf } from './details.ts';
import { isWhollyHeading } from './lines.ts';
import { allowedWords } from './words.ts';

const stemsOf = (words: Iterable<string>): Set<string> => new Set([...words].map(ENGLISH.stem));

const WORDS_OF_WORK = wordList(personal, 'word of work');
const OF_WORK = stemsOf([...WORDS_OF_WORK, ...wordList(verbs)]);
const OF_LIFE = stemsOf(wordList(personal, 'word of life'));

/** A line that goes on in lower case was wrapped. */
const SENTENCE = /(?=\S)(?:[^.!?;|•\t\r\n]|\.(?=\S)|\r?\n(?=[a-z])){1,600}/g;
const FIRST_PERSON = /(?<![\w/&.-])(?:[Ii](?= [a-z]|['’][a-z])|[Mm]y\b|me\b)/;
const OPENS_CLAUSE = pattern(
  'gi',
  /[ ,]+/,
  '(?=',
  anyOf(pattern('', entryOf('reason')), /(?:and |but )?i[ '’]/, /(?:and|but) (?:am|was|have|had|has)\b/),
  ')',
);
const OF_A_REASON = pattern('i', '^', entryOf('reason'));
/** "I can", "I hope": what somebody offers or wants tells nothing of their life. Nor does a fact that jobs ask for. */
const HARMLESS = pattern('i', /^\W*(?:and |but )?i /, `${entryOf('offer')}|${entryOf('job fact')}`);
/** "I had surgery" names a skill too. */
const STATE = /^\W*(?:and |but )?(?:i(?:['’]m|['’]ve)?\b ?)?(?:am|was|have|had|has|underwent|\b(?<=['’]m |['’]ve ))/i;
const MINE = /\bmy\b[^,]*/gi;
/** "my first real job" */
const WORDS_OWNED = 4;

/** What a clause is taken for, which settles how much it needs: a duty, a remark outside the career, or a state. */
type Kind = 'duty' | 'remark' | 'state';

function namesWork(tokens: Token[], kind: Kind): boolean {
  const { vocabulary, signsOfWork } = allowedWords();
  const mayBeOfWork = ({ word, stem }: Token): boolean =>
    OF_WORK.has(stem) || signsOfWork.has(word) || isOnlyAJob(word.replace(/s$/, '')) || isEmployerWord(word);
  const isOfWork = (token: Token): boolean =>
    WORDS_OF_WORK.has(token.word) || (mayBeOfWork(token) && (kind === 'duty' || !OF_LIFE.has(token.stem)));
  const counts = ({ term }: Mention): boolean => kind !== 'state' || !['skill', 'field'].includes(term.kind);
  return tokens.some(isOfWork) || vocabulary.find(tokens).some(counts);
}

function privateIn(clause: Passage, kind: Kind): Span[] {
  const { tokeniser } = allowedWords().vocabulary;
  const tokens = tokeniser.tokenise(clause.text);
  const tells = tokens.some(({ word, isStopWord }) => !isStopWord && /^[a-z]{3}/.test(word));
  if (tells && !HARMLESS.test(clause.text) && !namesWork(tokens, STATE.test(clause.text) ? 'state' : kind))
    return [clause];
  return passagesOf(clause.text, MINE, clause.start).filter(
    ({ text }) => !namesWork(tokeniser.tokenise(text).slice(0, WORDS_OWNED + 1), 'state'),
  );
}

/** `isRemark` picks the sentences that are about their writer even without "I", as in a summary. */
export function findOwnLife(text: string, isRemark: (sentence: Passage) => boolean = () => false): Span[] {
  return passagesOf(text, SENTENCE).flatMap((sentence) => {
    const kind = isRemark(sentence) && !isWhollyHeading(sentence) ? 'remark' : 'duty';
    if (kind === 'duty' && !FIRST_PERSON.test(sentence.text)) return [];
    const clauses = split(sentence, OPENS_CLAUSE);
    return clauses.flatMap((clause) => privateIn(clause, OF_A_REASON.test(clause.text) ? 'state' : kind));
  });
}
