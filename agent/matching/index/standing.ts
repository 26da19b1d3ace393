/** Tells what a person did from what they hope for, were taught or say of their employer, wherever it is written. */
import { isActionVerb } from '../language/job-titles.ts';
import type { Token } from '../language/tokeniser.ts';
import { Place } from './packed.ts';
import { RESUME_CUES } from './stance.ts';

/** How far into a sentence its cue may stand: "Successfully completed a two-week training". */
const OPENING = 6;

/** The place that a sentence counts as, given the one in which it stands. */
export function standingOf(tokens: Token[], place: Place): Place {
  if (place <= Place.employer || place === Place.aside || place === Place.education) return place;
  const opening = tokens.slice(0, OPENING);
  const isAim = RESUME_CUES.lengthAt('aim', tokens, 0) > 0 && place === Place.summary;
  // Many an objective is a summary under another heading.
  if (isAim || place === Place.objective)
    return RESUME_CUES.occursIn('record', tokens) ? Place.summary : Place.objective;
  if (RESUME_CUES.occursIn('taught', opening) && RESUME_CUES.occursIn('lesson', tokens)) return Place.course;
  if (RESUME_CUES.occursIn('visit', tokens)) return Place.course;
  if (place !== Place.role && RESUME_CUES.occursIn('studies', tokens)) return Place.course;
  return place !== Place.summary && describesEmployer(tokens) ? Place.blurb : place;
}

function describesEmployer(tokens: Token[]): boolean {
  // "Brief about the company" is a heading, and "told customers about the company" is work.
  const isHeaded = [0, 1].some((at) => RESUME_CUES.lengthAt('aboutEmployer', tokens, at) > 0);
  if (!isHeaded && !RESUME_CUES.occursIn('blurb', tokens)) return false;
  // "Ran one of the largest wards", but not "Founded in 1990".
  const isDeed = isActionVerb(tokens[0]?.word ?? '') && !/^(?:in|at|on|as|by|for|with)$/.test(tokens[1]?.word ?? '');
  const speaksOfSelf =
    tokens.some(({ word }) => word === 'i' || word === 'my') || RESUME_CUES.occursIn('self', tokens.slice(0, OPENING));
  return !isDeed && !speaksOfSelf;
}

/** "Seminars attended", "Academic projects"; but not "Training and certifications" or "Training experience". */
export function headsCourses(heading: Token[]): boolean {
  const isMixed =
    RESUME_CUES.occursIn('credential', heading) || heading.some(({ word }) => /^(?:experience|skills)$/.test(word));
  return !isMixed && (['lesson', 'visit', 'studies'] as const).some((list) => RESUME_CUES.occursIn(list, heading));
}
