/** What each of a resume's degrees is in. */
import type { Token, Tokeniser } from '../language/tokeniser.ts';
import type { Education } from '../resume/profile.ts';
import { findDegrees } from '../vocabulary/degrees.ts';
import { findSubjects, withBroader } from '../vocabulary/subjects.ts';

const SCHOOL = /^(?:universit|college|school|institut|academy|polytechnic|board|centre|center)/;

/** Those that its name tells and those that are written beside it, with all that they are part of. */
export function subjectsStudied({ span, field, degree }: Education, text: string, tokeniser: Tokeniser): string[] {
  const entry = text.slice(span.start, span.end);
  // "Graduation (B.Com)" is one degree under two names.
  const told = findDegrees(entry)
    .flatMap((name) => (name.degree === degree && name.subject ? name.subject : []))
    .slice(0, 1);
  const written = [entry, field ?? ''].flatMap((words) => findSubjects(withoutSchool(tokeniser.tokenise(words))));
  return [...new Set([...told, ...written.map(({ term }) => term.name)].flatMap(withBroader))];
}

/** A degree from a "College of Commerce" or an "Engineering College" may be in anything. */
function withoutSchool(tokens: Token[]): Token[] {
  let isName = false;
  return tokens.filter((token, at) => {
    const goesOn = token.before === 'space' && token.word !== 'in';
    isName = SCHOOL.test(token.word) || token.word === 'from' || (isName && goesOn);
    const [next, previous] = [tokens[at + 1], tokens[at - 1]];
    const isTitled =
      next?.before === 'space' && /^(?:college|school)$/.test(next.word) && tokens[at + 2]?.word !== 'of';
    return !isName && !(isTitled && previous?.word !== 'in');
  });
}
