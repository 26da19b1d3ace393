/** Who wrote a letter. Its body and its addressee can name anybody, so only its head and its signature are read. */

export interface Writer {
  /** Null for a letter that is neither signed nor headed with a name. */
  name: string | null;
  /** The lines in which a writer gives their own contacts. */
  details: string;
}

/** "Dear Ms Ruiz,". */
const SALUTATION = /^(?:dear|hello|hi|respected|to whom)\b/i;
/** "Yours sincerely," and "Kind regards, Ana Ruiz", but not "Thanks to Ana Ruiz, I heard of you." */
const CLOSING =
  /^(?:(?:yours|with|very|kind|kindest|best|warm|many) ){0,2}(?:sincerely|faithfully|truly|respectfully|regards|wishes|thanks|thank you|thanking you|yours|best)(?: yours| (?:and|&) regards)?(?:[.!]?$|[,:] ?(?<rest>.{0,50})$)/i;
/** "To: …", "Referred by: …": a line about somebody else. */
const ABOUT_ANOTHER = /^(?:to|cc|attn|attention|re|subject|refere\w+|referred by|p\.? ?s)\b/i;
/** "Ana Ruiz", and the start of "Ana Ruiz, RN" or "(Ana Ruiz)". */
const NAME = /^\(?(?<name>\p{L}[\p{L}\p{M}.'’ -]{1,50})(?:$|[,|)(])/u;
/** A name, a title, an address and two contacts. */
const SIGNATURE_LINES = 5;

function nameIn(line: string | undefined): string | null {
  return NAME.exec(line ?? '')?.groups?.name?.trim() ?? null;
}

function untilAnother(lines: string[]): string[] {
  const end = lines.findIndex((line) => ABOUT_ANOTHER.test(line));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Without a closing, a last line that ends no sentence is taken for it. */
function signatureOf(lines: string[]): string[] {
  const closing = lines.findLastIndex((line) => CLOSING.test(line));
  if (closing < 0) return lines.slice(-1).filter((line) => !/[.!?]$/.test(line));
  const rest = CLOSING.exec(lines[closing] ?? '')?.groups?.rest;
  return untilAnother([...(rest ? [rest] : []), ...lines.slice(closing + 1)]).slice(0, SIGNATURE_LINES);
}

export function writerOf(letter: string): Writer {
  const lines = letter
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const salutation = lines.findIndex((line) => SALUTATION.test(line));
  const head = untilAnother(lines.slice(0, Math.max(0, salutation)));
  const signature = signatureOf(lines);
  const headed = nameIn(head[0]);
  const isAddressee = headed?.split(' ').some((word) => word.length > 2 && lines[salutation]?.includes(word));
  const ownHead = isAddressee ? [] : head;
  return { name: nameIn(signature[0]) ?? nameIn(ownHead[0]), details: [...ownHead, ...signature].join('\n') };
}
