import type { Span, TextDocument } from '../../../common/document.ts';
import { ROW_LABELS } from '../../../common/origin.ts';
import { merge, overlaps } from '../document/spans.ts';
import type { Profile } from './profile.ts';
import { readProfile } from './read-profile.ts';

function valueUnder(label: string, text: string): (Span & { words: string }) | null {
  const found = new RegExp(`(?<=^${label}: ).+`, 'm').exec(text);
  return found && { words: found[0], start: found.index, end: found.index + found[0].length };
}

function withListedRole(roles: Profile['roles'], text: string): Profile['roles'] {
  const [title, employer] = [valueUnder(ROW_LABELS.title, text), valueUnder(ROW_LABELS.employer, text)];
  if (!title) return roles;
  const heading = { start: title.start, end: (employer ?? title).end };
  const [listed, others] = [true, false].map((wanted) =>
    roles.filter((role) => overlaps([heading], role.heading) === wanted),
  );
  const undated = { start: null, end: null, current: false, approximate: false, country: null };
  const read = listed?.[0] ?? { ...undated, heading, body: { start: heading.end, end: heading.end } };
  const titleSpan = { start: title.start, end: title.end };
  return [{ ...read, title: title.words, titleSpan, employer: employer?.words ?? null }, ...(others ?? [])];
}

/** The profile of a row from a list. Its name and title had columns of their own, so they stand, however unusual they are. */
export function readRow(document: TextDocument): Profile {
  const profile = readProfile(document);
  const name = valueUnder(ROW_LABELS.name, document.text);
  return {
    ...profile,
    name: name?.words ?? null,
    roles: withListedRole(profile.roles, document.text),
    personal: merge([...profile.personal, ...(name ? [{ start: name.start, end: name.end }] : [])]),
    confidence: { ...profile.confidence, name: Number(name !== null) },
  };
}
