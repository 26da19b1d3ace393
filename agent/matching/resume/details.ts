/** Personal details that many resumes give and that no score may depend on. */

import type { Span } from '../../../common/document.ts';
import { passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { Line } from './lines.ts';

const { LABELLED, MAY_BE_LABELLED, UNLABELLED, PRONOUN_SET, ADDRESS, CONTACT_LABEL } = ENGLISH.patterns.details;

/** A private matter or a relative, with the value beside its label or else on the line below. */
function labelledDetail(line: Line, below: Line | undefined): Span[] {
  const { label, text, start } = line;
  if (line.heading || (label?.kind !== 'private' && label?.kind !== 'relative')) return [];
  // Among the roles, "Age UK" is no label.
  if (line.section === 'experience' && !/[:\t]/.test(text.slice(0, label.valueAt))) return [];
  if (label.valueAt >= text.length)
    return below && !below.heading && !below.label && below.text.length < 40 ? [line, below] : [line];
  const length = text.slice(label.valueAt).search(/[\t|•·;]|\. [A-Z]\w+ \w+ \w|$/);
  return [{ start, end: start + label.valueAt + length }];
}

/** `isAboutPerson` picks the lines where a bare "Single" or a street can only be a personal detail. */
export function findUnscoredDetails(lines: readonly Line[], isAboutPerson: (line: Line) => boolean): Span[] {
  const details: Span[] = [];
  for (const [index, line] of lines.entries()) {
    const personal = isAboutPerson(line);
    const patterns = personal ? [UNLABELLED, PRONOUN_SET, ADDRESS, CONTACT_LABEL] : [];
    // In a role's bullets, "Age: 3 to 5" is about the work.
    if (!(line.bullet && line.section === 'experience')) {
      if (MAY_BE_LABELLED.test(line.text)) patterns.push(LABELLED);
      details.push(...labelledDetail(line, personal ? lines[index + 1] : undefined));
    }
    for (const each of patterns) for (const found of passagesOf(line.text, each, line.start)) details.push(found);
  }
  return details;
}
