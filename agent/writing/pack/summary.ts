/** The summary that a pack begins with, until the recruiter writes their own. */
import { DEGREE_NAMES, listed } from '../../matching/evidence/describe.ts';
import { squeeze } from '../../matching/language/writing.ts';
import { highestDegree } from '../../matching/resume/education.ts';
import type { Row } from '../../recruiting/ranking/table.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { latestPost, SHORTFALLS } from '../pitch/compose.ts';
import { objectionsTo } from '../pitch/guard.ts';
import { isGap, isStrength, type Pitch, pointsOf } from '../pitch/pitch.ts';

const MOST_STRENGTHS = 4;
const MOST_EARLIER_POSTS = 2;

const withoutStop = (words: string): string => squeeze(words).replace(/[.;,]$/, '');

/** A postgraduate diploma is ranked as a degree, but a client is not told that it is one. */
function degreeHeld({ text, profile }: Pitch['resume']): string | null {
  const highest = highestDegree(profile);
  if (!highest || highest === 'none' || highest === 'high_school') return null;
  const areDiplomas = profile.education
    .filter(({ degree, completed }) => completed && degree === highest)
    .every(({ span }) => /diploma|\bpgd/i.test(text.slice(span.start, span.end)));
  return `Holds ${areDiplomas ? 'a diploma' : DEGREE_NAMES[highest]}`;
}

/** Each list has ways to say one thing, the best first. */
function careerOf(pitch: Pitch, { years, title }: Row, blind: boolean): string[][] {
  const { profile } = pitch.resume;
  const post = blind ? title : latestPost(pitch);
  const tenure = years !== null && years >= 1 && `${count(Math.floor(years), 'year')} of experience`;
  const posts = profile.roles.flatMap((role) =>
    role.title && role.employer ? squeeze(blind ? role.title : `${role.title} at ${role.employer}`) : [],
  );
  const earlier = [...new Set(posts)].filter((other) => other !== post).slice(0, MOST_EARLIER_POSTS);
  const holds = degreeHeld(pitch.resume);
  return [
    [tenure && post && `${tenure}, most recently as ${post}`, post && `Latest post: ${post}`, tenure],
    [earlier.length > 0 && `Earlier posts include ${listed(earlier, 'and')}`],
    [holds],
  ].map((ways) => ways.flatMap((way) => (way ? `${withoutStop(way)}.` : [])));
}

/** A blind one names no employer. Whatever the guard would not let pass is left unsaid. */
export function draftSummary(pitch: Pitch, row: Row, blind: boolean): string {
  const points = pointsOf(pitch);
  const met = points.filter((point) => point.criterion.priority !== 'duty' && isStrength(point));
  const missing = points.filter((point) => isGap(point) && point.criterion.priority === 'must');
  const strengths = met.slice(0, MOST_STRENGTHS).map(({ criterion }) => withoutStop(criterion.text));
  const gaps = missing.map(({ criterion, evidence }) => `${criterion.text} (${SHORTFALLS[evidence.status]})`);
  const career = careerOf(pitch, row, blind);
  const shown = strengths.length > 0 ? [`Shows: ${strengths.join('; ')}.`] : [];
  const isAllowed = (words: string): boolean => words === '' || objectionsTo(words, pitch).length === 0;
  const written = (choose: (ways: string[]) => string | undefined): string =>
    [career.flatMap((ways) => choose(ways) ?? []).join(' '), choose(shown)].filter(Boolean).join('\n\n');
  // One check of the whole is mostly enough.
  const best = written((ways) => ways[0]);
  const claims = isAllowed(best) ? best : written((ways) => ways.find(isAllowed));
  return [claims, gaps.length > 0 && `Gaps: ${gaps.join('; ')}.`].filter(Boolean).join('\n\n');
}
