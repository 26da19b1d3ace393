/** What a job seeker states is read as three more lines of their resume, by the rules that read the rest. */

import type { Span } from '../../../common/document.ts';
import { plainDocument } from '../../../common/document.ts';
import { UserError } from '../../../common/errors.ts';
import { oneLine } from '../../../common/text.ts';
import type { Stated } from '../../../servers/history/contract.ts';
import { rightToWorkIn } from '../../matching/facts/right-to-work.ts';
import { homeIn } from '../../matching/facts/told.ts';
import { packResume } from '../../matching/index/pack.ts';
import { statementsOf } from '../../matching/index/packed.ts';
import { readLanguages } from '../../matching/resume/languages.ts';
import { readProfile } from '../../matching/resume/read-profile.ts';
import type { Resume } from '../../matching/score/assessment.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

export const NOTHING_STATED: Stated = { location: '', languages: '', authorisation: '' };

interface Written extends Pick<Resume, 'text' | 'profile'> {
  savedOn: string | null;
}

/** Roles and dates are not read again, so nothing else in the score can move. */
export function withStated({ text: own, profile, savedOn }: Written, stated: Stated, vocabulary: Vocabulary): Resume {
  let text = own;
  function append(label: string, fact: string): Span[] {
    if (!fact) return [];
    const start = text.length + 1;
    text += `\n${label}: ${oneLine(fact)}`;
    return [{ start, end: text.length }];
  }
  const spoken = append('Languages', stated.languages);
  const [place] = append('Location', stated.location);
  const [permit] = append('Work authorisation', stated.authorisation);
  const lines = [...spoken, ...(place ? [place] : []), ...(permit ? [permit] : [])];
  const added = { start: own.length, end: text.length };
  const languages = readLanguages(text, [{ kind: 'languages', start: 0, end: text.length }], spoken);
  const isRestated = (name: string): boolean => languages.some(({ language }) => language === name);
  const home = homeIn(stated.location);
  const right = rightToWorkIn(stated.authorisation);
  const extended: Resume['profile'] = {
    ...profile,
    facts: {
      ...profile.facts,
      home: place ? home && { ...home, span: place } : profile.facts.home,
      rightToWork: [...(permit && right ? [{ ...right, span: permit }] : []), ...profile.facts.rightToWork],
    },
    languages: [...languages, ...profile.languages.filter(({ language }) => !isRestated(language))],
    // Like a hobby, it says nothing of the work, so it does not thin out the resume's likeness to a job.
    sections: [...profile.sections, { kind: 'interests', ...added }],
    sentences: [...profile.sentences, ...lines],
  };
  return { text, profile: extended, packed: packResume(text, extended, savedOn, vocabulary) };
}

/** A fact that is kept and never understood would hide a blocker, so it is refused. */
export function checkStated({ languages, authorisation }: Stated, vocabulary: Vocabulary): void {
  const blank = { text: '', profile: readProfile(plainDocument('')), savedOn: null };
  const read = withStated(blank, { location: '', languages, authorisation }, vocabulary);
  if (languages && read.profile.languages.length === 0) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `"${languages}" names no language that is known. Write it like "English (native), German (B1)".`,
    );
  }
  if (authorisation && statementsOf(read.packed).length === 0) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `"${authorisation}" was not understood. Write "needs sponsorship", "authorised to work in Canada" or "UK citizen".`,
    );
  }
}
