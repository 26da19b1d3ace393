import type { Span } from '../../../common/document.ts';
import type { Facts } from '../../../common/facts.ts';
import { merge, overlaps, rewrite, spanOf } from '../document/spans.ts';
import { readableLanguageOf } from '../language/detect.ts';
import { findPlaces } from '../places/find-places.ts';
import { readHome } from './home.ts';
import { findLabels, type Label, quoteOf } from './labels.ts';
import { readNotice } from './notice.ts';
import { readPay } from './pay.ts';
import { readRightToWork } from './right-to-work.ts';
import { dutiesOf, employerSpan, placeOfRole, type RoleOutline } from './role-place.ts';

/** What the facts need of the rest of the profile. */
interface Outline<Role> {
  name: string | null;
  emails: readonly string[];
  phones: readonly string[];
  sections: readonly (Span & { kind: string })[];
  /** Latest first. */
  roles: readonly Role[];
}

/** Where each of the pieces first stands, in order. */
function spansOf(text: string, pieces: readonly string[]): Span[] {
  const starts = pieces.map((piece) => ({ start: text.indexOf(piece), length: piece.length }));
  return merge(starts.flatMap(({ start, length }) => (start < 0 ? [] : { start, end: start + length })));
}

function readEmployer(text: string, roles: readonly RoleOutline[], labels: readonly Label[]): Facts['employer'] {
  const role = roles.find(({ current, employer }) => current && employer);
  if (role?.employer) return { name: role.employer, span: employerSpan(text, role) ?? spanOf(role.heading) };
  const label = labels.find(
    ({ kind, end, value }) => kind === 'employer' && /^[ \t]*:[ \t-]*$/.test(text.slice(end, value.start)),
  );
  return label?.value.text ? { name: label.value.text, span: quoteOf(label) } : null;
}

/** The fields that the facts add to a profile. */
export function readFacts<Role extends RoleOutline>(
  text: string,
  { name, emails, phones, sections, roles }: Outline<Role>,
): { language: string | null; country: string | null; roles: (Role & { country: string | null })[]; facts: Facts } {
  // Somebody may be called Paris or Kent.
  const nameless = name ? text.replaceAll(name, ' '.repeat(name.length)) : text;
  const places = findPlaces(rewrite(nameless, dutiesOf(text, roles), ({ length }) => ' '.repeat(length)));
  const labels = findLabels(text);
  const work = merge(roles.flatMap(({ heading, body }) => [heading, body]));
  const referees = sections.filter(({ kind }) => kind === 'references');
  const rolePlaces = roles.map((role) => placeOfRole(text, role, places, labels));
  const rightToWork = readRightToWork(nameless, labels, work);
  const home = readHome({
    text,
    places,
    labels,
    sections,
    work,
    phones: spansOf(text, phones).filter((span) => !overlaps(referees, span)),
    emails: spansOf(text, emails),
    presentRole: rolePlaces[roles.findIndex(({ current }) => current)] ?? null,
    rightToWork,
  });
  return {
    language: readableLanguageOf(text),
    country: home?.country ?? null,
    roles: roles.map((role, at) => ({ ...role, country: rolePlaces[at]?.country ?? null })),
    facts: {
      home,
      employer: readEmployer(text, roles, labels),
      notice: readNotice(text, labels, work),
      pay: readPay(text, labels, work),
      rightToWork,
    },
  };
}
