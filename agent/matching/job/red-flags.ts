import type { Remark } from './ad.ts';
import type { Sentence } from './sentences.ts';

const RED_FLAGS: [pattern: RegExp, reason: string][] = [
  [
    /\bunpaid (?:\w+ )?(?:trial|training|intern|position|role|test|project|overtime)|\b(?:trial|training|internship|position|role)(?: \w+)? is unpaid/i,
    'Some of the work is unpaid.',
  ],
  [
    /\b(?:commission[- ]only|100% commission|straight commission|no base (?:salary|pay))/i,
    'The pay is commission only.',
  ],
  [
    /\b(?:equity[- ]only|deferred (?:pay|salary)|paid in equity|for exposure)\b/i,
    'There is no salary, or it is put off.',
  ],
  [
    /\b(?:(?:registration|training|start-?up|application|joining) fee\b|(?:buy|purchase) (?:a|your|our) (?:own )?starter kit|upfront (?:fee|payment|investment))/i,
    'Applicants are asked to pay.',
  ],
  [
    /\b(?:send|provide|submit)\b.{0,30}\b(?:bank details|social security number|passport copy)/i,
    'It asks for details that an employer needs only after an offer.',
  ],
  [
    /\b(?:contact|message|text|interview)\b.{0,25}\b(?:telegram|whatsapp)\b/i,
    'Hiring through a chat app is common in scams.',
  ],
  [
    /\b(?:be your own boss|unlimited (?:earning|income)|get rich|financial freedom)/i,
    'It promises earnings instead of stating pay.',
  ],
  [
    /\b(?:(?:available|on[- ]call|reachable) (?:24\/7|at all times)|[6-9]\d\+? hours (?:a|per) week|work hard,? play hard|not a 9[- ](?:to[- ])?5)/i,
    'It points to very long hours.',
  ],
  [/\bwear (?:many|multiple|lots of) hats\b/i, 'The job may be several jobs in one.'],
  [/\b(?:midnight tonight|act now|limited spots)\b/i, 'It presses people to apply in a hurry.'],
];

/** "No registration fee", "this is not commission only" */
const DENIED = /\b(?:no|not|never)(?: \w+){0,3} $/i;

/** What would give a job seeker pause, each reason once. */
export function redFlagsIn(sentences: Sentence[]): Remark[] {
  return RED_FLAGS.flatMap(([pattern, reason]) => {
    const found = sentences.find(({ text }) => {
      const at = text.search(pattern);
      return at >= 0 && !DENIED.test(text.slice(Math.max(0, at - 40), at));
    });
    return found ? [{ sentence: found.source, reason }] : [];
  });
}
