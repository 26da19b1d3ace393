import { Recent } from '../../../common/recent.ts';
import type { JobAd } from './ad.ts';
import { readAd } from './read-ad.ts';

const ADS_KEPT = 16;
const ads = new Recent<string, JobAd>(ADS_KEPT);

/** What `readAd` gives, not to be changed. Reading takes tens of milliseconds, and each step of a job asks for its ad. */
export function adOf(text: string): JobAd {
  const ad = ads.get(text) ?? readAd(text);
  ads.set(text, ad);
  return ad;
}
