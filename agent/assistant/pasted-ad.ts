import { adOf } from '../matching/job/recent-ads.ts';

export interface MessageParts {
  request: string;
  ad: string | null;
}

/** "Match this job: …", or the same words on a line of their own. */
const LEAD_IN =
  /^((?:[^:\n]{0,80}\b(?:this|following|new|here(?:'s| is))\b[^:\n]{0,30}\b(?:job|ad|jd|role|posting|position|description|advert|opening)\b[^:\n]{0,60}|(?:match|rank|screen)(?: [^:\n]{0,40}(?:this|following))?))(?::|\n)\s*(\S[\s\S]*)$/i;
/** Of a paste with no word about it, which must be plainly an ad to be taken for one. */
const LEAST = { length: 300, criteria: 3 };

/** Parts what the user asks from the job ad that they pasted with it. */
export function partAd(message: string): MessageParts {
  const [, request, ad] = LEAD_IN.exec(message) ?? [];
  if (request && ad) return { request, ad };
  const isAd =
    message.length >= LEAST.length && message.includes('\n') && adOf(message).criteria.length >= LEAST.criteria;
  return isAd ? { request: '', ad: message } : { request: message, ad: null };
}
