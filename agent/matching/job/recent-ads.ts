import type { JobAd } from './ad.ts';
import { readAd } from './read-ad.ts';

let last: { text: string; ad: JobAd } | undefined;

/** What `readAd` gives, not to be changed. Reading takes tens of milliseconds, and each step of a job asks for its ad. */
export function adOf(text: string): JobAd {
  if (last?.text !== text) last = { text, ad: readAd(text) };
  return last.ad;
}
