import type { Span } from '../../../common/document.ts';
import { passagesOf, within } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { PlaceSpan } from '../places/place.ts';
import type { Label } from './labels.ts';
import { ROLE_PLACE } from './weights.ts';

const { LOCATION_LABEL } = ENGLISH.patterns.facts;

/** What the facts need of a role. */
export interface RoleOutline {
  employer: string | null;
  current: boolean;
  heading: Span;
  body: Span;
}

/** How far into a role's description its place may still be given. */
const OPENING = 240;
/** What may stand beside the places on a line that gives only them. */
const FEW_LETTERS = 4;

/** A long line without a label. */
const DUTY = /(?<=\n)[^\n:\t|]{60,}(?![^\n])/g;

/** Most of a resume's words. A place among them says nothing of where the person works or lives. */
export function dutiesOf(text: string, roles: readonly RoleOutline[]): Span[] {
  return roles.flatMap(({ body }) =>
    passagesOf(text.slice(body.start + OPENING, body.end), DUTY, body.start + OPENING),
  );
}

/** Where the employer's name stands in the role's heading. */
export function employerSpan(text: string, { employer, heading }: RoleOutline): Span | null {
  const at = employer ? text.slice(heading.start, heading.end).replace(/\s/g, ' ').indexOf(employer) : -1;
  return employer && at >= 0 ? { start: heading.start + at, end: heading.start + at + employer.length } : null;
}

function lineOf(text: string, { start, end }: Span): Span {
  const lineEnd = text.indexOf('\n', end);
  return { start: text.lastIndexOf('\n', start) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}

function lettersIn(text: string, { start, end }: Span): number {
  return text.slice(start, end).replace(/\P{L}/gu, '').length;
}

/** Where a role was. A place in the employer's name says little: "China Harbour Engineering, Doha". */
export function placeOfRole(
  text: string,
  role: RoleOutline,
  places: readonly PlaceSpan[],
  labels: readonly Label[],
): PlaceSpan | null {
  const { heading, body } = role;
  const employer = employerSpan(text, role);
  const opening = { start: heading.start, end: Math.max(heading.end, Math.min(body.end, body.start + OPENING)) };
  const given = within(labels, opening).filter(
    ({ start, end, standsOut }) => standsOut && LOCATION_LABEL.test(text.slice(start, end)),
  );

  function weightOf(place: PlaceSpan): number {
    if (given.some(({ value }) => place.start >= value.start && place.end <= value.end)) return ROLE_PLACE.labelled;
    if (employer && place.start >= employer.start && place.end <= employer.end) {
      return employer.end - place.end <= 1 ? ROLE_PLACE.endsEmployer : 0;
    }
    const line = lineOf(text, place);
    if (line.start < heading.end)
      return /^ \p{Lu}\p{Ll}/u.test(text.slice(place.end, place.end + 3))
        ? ROLE_PLACE.endsEmployer
        : ROLE_PLACE.inHeading;
    const named = within(places, line).reduce((sum, each) => sum + lettersIn(text, each), 0);
    return lettersIn(text, line) - named <= FEW_LETTERS ? ROLE_PLACE.onOwnLine : 0;
  }

  const candidates = within(places, {
    start: opening.start,
    end: lineOf(text, { start: opening.end - 1, end: opening.end - 1 }).end,
  })
    .filter(({ country }) => country !== null)
    .map((place) => ({ place, weight: weightOf(place) }))
    .filter(({ weight }) => weight > 0);
  return candidates.toSorted((a, b) => b.weight - a.weight)[0]?.place ?? null;
}
