/** Writes a pitch note. Whatever it says of the person is a title, a criterion that is met, or a quote. */
import type { Status } from '../../../common/screening.ts';
import { squeeze } from '../../matching/language/writing.ts';
import { isGap, isStrength, type Pitch, type Point, pointsOf, quoteOf, type Voice } from './pitch.ts';

const MOST_QUOTES = 5;
const MOST_NICE_GAPS = 4;

export const SHORTFALLS: Record<Status, string> = {
  met: 'met',
  partial: 'partly shown',
  not_stated: 'not stated',
  contradicted: 'not met',
};

export function nameIn({ resume, extras }: Pitch): string | null {
  return extras.corrections?.name ?? resume.profile.name;
}

/** "Staff Accountant at Highline Dental Partners" */
export function latestPost({ resume, extras }: Pitch): string | null {
  const [role] = resume.profile.roles;
  const title = extras.corrections?.latest_title ?? role?.title;
  return title ? squeeze(role?.employer ? `${title} at ${role.employer}` : title) : null;
}

/** "the ICU Nurse role at Juniper Falls" */
export function roleIn({ brief: { title }, company }: Pitch): string {
  return squeeze(`the ${title} role${company ? ` at ${company}` : ''}`);
}

function sentence(words: string): string {
  return words.endsWith('.') ? words : `${words}.`;
}

function introduction(pitch: Pitch, voice: Voice): string {
  const post = latestPost(pitch);
  const opening =
    voice === 'cover'
      ? `I am applying for ${roleIn(pitch)}`
      : `I would like to introduce ${nameIn(pitch) ?? 'a candidate'} for ${roleIn(pitch)}`;
  const latest = post ? [`${voice === 'cover' ? 'My latest' : 'Latest'} post: ${post}`] : [];
  return [opening, ...latest].map(sentence).join(' ');
}

/** One line for each quote, with all the criteria that it meets. */
function proofs(points: Point[], { resume }: Pitch): string[] {
  const byQuote = new Map<string, string[]>();
  for (const point of points.filter(isStrength)) {
    const quote = quoteOf(point, resume);
    if (quote) byQuote.set(quote, [...(byQuote.get(quote) ?? []), point.criterion.text]);
  }
  return [...byQuote].slice(0, MOST_QUOTES).map(([quote, criteria]) => `- ${criteria.join('; ')}: “${quote}”`);
}

/** Every must-have that is missing is named, however many there are. */
function gapsLine(points: Point[]): string {
  const gaps = points.filter(isGap);
  const musts = gaps.filter(({ criterion }) => criterion.priority === 'must');
  const nices = gaps.filter(({ criterion }) => criterion.priority === 'nice');
  const named = [...musts, ...nices.slice(0, MOST_NICE_GAPS)].map(
    ({ criterion, evidence }) => `${criterion.text} (${SHORTFALLS[evidence.status]})`,
  );
  const more = nices.length > MOST_NICE_GAPS ? ['other nice-to-haves'] : [];
  return `Gaps: ${[...named, ...more].join('; ') || 'none'}.`;
}

export function composeNote(pitch: Pitch, voice: Voice): string {
  const points = pointsOf(pitch);
  const { authorisation } = pitch.brief.ad;
  const lines = proofs(points, pitch);
  const heading = voice === 'cover' ? 'What you ask for, and what my resume says:' : 'What the resume says:';
  return [
    authorisation && `“${squeeze(authorisation)}” (from the ad)`,
    introduction(pitch, voice),
    lines.length > 0 && [heading, ...lines].join('\n'),
    gapsLine(points),
  ]
    .filter(Boolean)
    .join('\n\n');
}
