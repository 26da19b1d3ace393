/** Cuts a resume into passages: stretches whose words belong together, so that one of them can prove a requirement. */

import type { Span } from '../../../common/document.ts';
import type { Token, Tokeniser } from '../language/tokeniser.ts';
import type { Profile, Section, SectionKind } from '../resume/profile.ts';
import { MOST_ROLES, type PassageMarks, Place, type Stance } from './packed.ts';
import { RESUME_CUES, stancesOf } from './stance.ts';
import { headsCourses, standingOf } from './standing.ts';

export interface Passage extends Span, PassageMarks {
  /** An index into the profile's sentences. */
  sentence: number;
  tokens: Token[];
  stances: Stance[];
}

const PLACES: Record<SectionKind, Place> = {
  header: Place.summary,
  summary: Place.summary,
  objective: Place.objective,
  letter: Place.objective,
  personal: Place.other,
  experience: Place.role,
  projects: Place.other,
  education: Place.education,
  skills: Place.other,
  credentials: Place.other,
  languages: Place.other,
  other: Place.other,
  interests: Place.aside,
  references: Place.aside,
};

/** A list's items are about this short. */
const LIST_ITEM_WORDS = 3;
/** A role's sentence may name several things that were done, so it takes more items to make a bare list of it. */
const ITEMS_IN_A_LIST = { inRole: 8, elsewhere: 4, amongSkills: 2 };
/** Nobody writes this many words of prose without "and", "of" or "the". */
const KEYWORD_RUN = 14;
/** Words further apart than this say little of each other, whatever the punctuation. */
const LONGEST_PASSAGE = 40;
const SHORT_LINE = 8;
const HEADING_WORDS = 4;

export function readPassages(text: string, profile: Profile, tokeniser: Tokeniser): Passage[] {
  const sentences = tokensBySentence(tokeniser.tokenise(text), profile);
  const sectionAt = cursorOver(profile.sections);
  const credentialAt = cursorOver(profile.credentials.toSorted((a, b) => a.start - b.start));
  let previous: Section | undefined;
  let isOfCourses = false;

  return sentences.flatMap((written, sentence) => {
    const [first] = written;
    if (!first) return [];
    const section = sectionAt(first);
    const kind = section?.kind ?? 'other';
    const tokens = section === previous || kind === 'header' ? written : withoutHeading(written);
    if (section !== previous)
      isOfCourses = kind !== 'header' && kind !== 'letter' && headsCourses(written.slice(0, HEADING_WORDS));
    previous = section;

    const isCredentialLine = kind === 'credentials' || credentialAt(first) !== undefined;
    const stances = stancesOf(tokens, isCredentialLine || kind === 'education' || claimsCredential(tokens, kind));
    const isList = !isCredentialLine && kind !== 'education' && isBareList(tokens, kind);
    return cut(tokens, isList, locator(written, kind, profile)).map(({ from, to, place, role }) => {
      const own = tokens.slice(from, to);
      const isCourse = isOfCourses && role < 0;
      return {
        start: own[0]?.start ?? 0,
        end: own.at(-1)?.end ?? 0,
        sentence,
        place: isCourse ? Place.course : standingOf(isList ? own : tokens, place),
        role,
        listed: place !== Place.title && (isList || (kind === 'skills' && own.length <= SHORT_LINE)),
        credential: isCredentialLine || claimsCredential(own, place === Place.role ? kind : 'other'),
        tokens: own,
        stances: stances.slice(from, to),
      };
    });
  });
}

/** For tokens asked about in order: the span that each lies in. */
function cursorOver<S extends Span>(spans: readonly S[]): (token: Token) => S | undefined {
  let at = 0;
  return ({ start, end }) => {
    while (at + 1 < spans.length && (spans[at]?.end ?? 0) <= start) at++;
    const span = spans[at];
    return span && span.start < end && span.end > start ? span : undefined;
  };
}

/** Each sentence's tokens, less the personal ones. It marks the breaks on the tokens that it is given. */
function tokensBySentence(tokens: Token[], profile: Profile): Token[][] {
  const sentences = profile.sentences.map(({ start, end }) => ({ start, end, tokens: [] as Token[] }));
  const sentenceAt = cursorOver(sentences);
  const personalAt = cursorOver(profile.personal.toSorted((a, b) => a.start - b.start));
  let afterPersonal = false;
  for (const token of tokens) {
    const isPersonal = personalAt(token) !== undefined;
    const kept = sentenceAt(token)?.tokens;
    if (kept?.length === 0 || afterPersonal) token.before = 'stop';
    if (!isPersonal) kept?.push(token);
    afterPersonal = isPersonal;
  }
  return sentences.map((sentence) => sentence.tokens);
}

/** The heading "Education" proves no experience in education. */
function withoutHeading(tokens: Token[]): Token[] {
  const end = tokens.findIndex((token) => !RESUME_CUES.has('heading', token));
  if (end < 0) return [];
  return tokens[end]?.before === 'space' ? tokens : tokens.slice(end);
}

/** In a role, "verified the licences of forty drivers" is work, and "earned forklift certification" is a claim. */
function claimsCredential(tokens: Token[], kind: SectionKind): boolean {
  if (!tokens.some((token) => RESUME_CUES.has('credential', token))) return false;
  return kind !== 'experience' || tokens.length <= SHORT_LINE / 2 || RESUME_CUES.occursIn('holding', tokens);
}

function isBareList(tokens: Token[], kind: SectionKind): boolean {
  if (tokens.length >= KEYWORD_RUN && !tokens.some((token) => token.isStopWord)) return true;
  const items = tokens.filter(opensItem).length;
  const { inRole, elsewhere, amongSkills } = ITEMS_IN_A_LIST;
  const fewest = kind === 'skills' ? amongSkills : kind === 'experience' ? inRole : elsewhere;
  return items >= fewest && tokens.length <= items * LIST_ITEM_WORDS;
}

function opensItem({ before }: Token): boolean {
  return before === 'comma' || before === 'stop';
}

type PassagePlace = Pick<PassageMarks, 'place' | 'role'>;

/** Tells where each token of one sentence stands. */
function locator(sentence: Token[], kind: SectionKind, { roles }: Profile): (token: Token) => PassagePlace {
  const [from, to] = [sentence[0]?.start ?? 0, sentence.at(-1)?.end ?? 0];
  const elsewhere = { place: PLACES[kind], role: -1 };
  const parts: (Span & { at: PassagePlace })[] = [];
  const add = ({ start, end }: Span, place: Place, role: number): void => {
    if (start < to && end > from) parts.push({ start, end, at: role < MOST_ROLES ? { place, role } : elsewhere });
  };
  roles.forEach(({ titleSpan, heading, body }, role) => {
    add(titleSpan, Place.title, role);
    add(heading, Place.employer, role);
    add(body, Place.role, role);
  });
  return (token) => {
    for (const { start, end, at } of parts) if (start <= token.start && token.start < end) return at;
    return elsewhere;
  };
}

interface Piece extends PassagePlace {
  from: number;
  to: number;
}

function cut(tokens: Token[], isList: boolean, locate: (token: Token) => PassagePlace): Piece[] {
  const pieces: Piece[] = [];
  tokens.forEach((token, at) => {
    const { place, role } = locate(token);
    const piece = pieces.at(-1);
    const isLong = piece !== undefined && at - piece.from >= (opensItem(token) ? LONGEST_PASSAGE : 2 * LONGEST_PASSAGE);
    const parts = place !== Place.title && (isLong || (isList && opensItem(token)));
    if (piece?.place === place && piece.role === role && !parts) piece.to = at + 1;
    else pieces.push({ from: at, to: at + 1, place, role });
  });
  return pieces;
}
