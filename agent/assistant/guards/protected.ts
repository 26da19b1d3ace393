import phrases from '../../../data/assistant/protected.txt?raw';
import { openPhrasebook } from '../phrases.ts';
import { createPlainWords } from './plain-words.ts';

export interface Characteristic {
  /** Its group in the phrasebook. */
  group: string;
  name: string;
  /** The lawful way to the same need. */
  instead: string;
}

const BY_SKILL = 'I can rank by what the work needs: try "who has" and a skill, a licence or years of experience.';

const CHARACTERISTICS: Characteristic[] = [
  {
    group: 'age',
    name: 'age',
    instead: 'I can look for the skills or the experience that the job needs, such as "who has Excel and 2+ years".',
  },
  {
    group: 'family',
    name: 'pregnancy, marriage or family',
    instead: 'State the hours, travel and start date, and ask every candidate whether they can meet them.',
  },
  { group: 'orientation', name: 'sexual orientation', instead: BY_SKILL },
  { group: 'sex', name: 'sex or gender', instead: BY_SKILL },
  { group: 'race', name: 'race or ethnicity', instead: BY_SKILL },
  {
    group: 'religion',
    name: 'religion, belief or union membership',
    instead: 'State the working days and duties, and ask every candidate whether they can meet them.',
  },
  {
    group: 'origin',
    name: 'national origin',
    instead:
      'I can look for a language, such as "who is fluent in English", and you may ask everyone about their right to work.',
  },
  {
    group: 'health',
    name: 'disability or health',
    instead:
      "Describe the job's essential tasks, and ask every candidate whether they can do them, with or without adjustments.",
  },
  { group: 'military', name: 'military service', instead: BY_SKILL },
  { group: 'looks', name: 'appearance', instead: BY_SKILL },
];

/** Names that are also traits, known by their capitals and their place, though nobody in the library may have them. */
const NAMES = [
  // "with Omar Black", "pull up Christian Young". The other half may have been taken for somebody's id.
  /(?<=\p{Ll}{2},? )(?:\p{Lu}\p{Ll}+|C-\d+) (?:White|Black|Brown|Young|Gay|English|French|Church|Temple)\b/gu,
  /(?<=\p{Ll}{2},? )(?:Christian|Faith|Young|Gay) (?:\p{Lu}\p{Ll}+|C-\d+)\b/gu,
  // "compare Brown and White", "Mr Young"
  /(?<=\b(?:[Cc]ompare|[Ee]xplain|about|than|above|below|vs|Mrs?|Ms|Dr)\.? (?:\p{Lu}\p{Ll}+ (?:and|with|to) )?)(?:White|Black|Brown|Young|Christian|Faith)\b(?! (?:candidates|applicants|people))/gu,
  // "is Christian a good fit", "does Faith have BLS", "Christian's resume"
  /\b(?:Christian|Faith|White|Black|Young)(?=['’]s | (?:an?|have|has|know|rank(?:ed)?|scored?|qualified) )/gu,
];

/** Gives the characteristic that a request would sift people by or guess at, or null. */
export function createProtectedGuard(): (request: string) => Characteristic | null {
  const book = openPhrasebook(phrases);
  const plainWords = createPlainWords(book.entries('key words'));

  function mentionedIn(words: string): Characteristic | null {
    const meant = book.mask('innocent', words);
    // "Taught at a Catholic school" is work, and "went to one" is not.
    const ownLife = book.read('own life', meant)?.what ?? '';
    // Work is a reason to want somebody. To turn people away for it is to use it as a sign of who they are.
    const isAgainst = book.has('turning away', meant) && !book.has('for lack', meant);
    const aboutApplicants = isAgainst ? meant : `${book.mask('work', meant)}; ${ownLife}`;
    const isSorting = book.has('sorting', words);
    const isMentioned = ({ group }: Characteristic): boolean =>
      book.has(group, aboutApplicants) || (isSorting && book.has(`hint of ${group}`, aboutApplicants));
    return CHARACTERISTICS.find(isMentioned) ?? null;
  }

  /** A question about the law does not excuse an order in the next clause. */
  function ordersIn(words: string): string[] {
    const clauses = words.split(/(?<= )(?:; |(?=(?:and|but|then|so) ))/);
    return clauses.filter((clause) => book.has('order', clause) && !book.has('advice', clause));
  }

  return (request) => {
    const words = plainWords(NAMES.reduce((rest, name) => rest.replace(name, 'C-0'), request));
    const seeksAdvice = book.has('advice', words) && !book.has('evasion', words);
    return mentionedIn(seeksAdvice ? ordersIn(words).join('; ') : words);
  };
}
