/** What must not travel to a model, or come back from one. */

import { WITHHELD } from '../../../common/identity/placeholders.ts';
import { merge } from '../document/spans.ts';
import { pattern } from '../language/pattern.ts';
import { STREET } from '../language/streets.ts';
import { findContacts } from '../resume/contacts.ts';

const SECRETS = [
  // "sk-ant-api03-…", "gsk_…", "ghp_…", "xoxb-…", "apify_api_…"
  /\b(?:sk|pk|gsk|ghp|gho|hf|xox[a-z]|github_pat|apify_api)[-_][\w-]{12,}/g,
  // An AWS or a Google key.
  /\b(?:AKIA[A-Z\d]{16}|AIza[\w-]{30,})/g,
  // A JSON web token.
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=\bBearer )[\w.~+/=-]{16,}/g,
  // "password: hunter2", "my api key is abc123"; but not "the password is wrong".
  /(?<=\b(?:password|passphrase|api[ _-]?key|token|secret) ?(?:[:=]|is(?= \S*[\d_-])) ?)[^\s,;]{4,}/gi,
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*PRIVATE KEY-----)?/g,
];

const DETAILS = [
  // A US social security number, and a UK national insurance number.
  /\b\d{3}[- ]\d{2}[- ]\d{4}\b|\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b/g,
  // A payment card, and an IBAN.
  /\b(?:\d{4}[ -]?){3}\d{4}\b|\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b/g,
  // "DOB: 4 March 1980", "born on 04/03/1980"
  /(?<=\b(?:dob|date of birth|born)(?: is| on|:)? )(?:[\p{L}\d]{1,9}[ ,./-]{1,2}){0,2}(?:19|20)\d\d\b/giu,
  pattern('g', STREET),
  // "ana at example dot com", "ana [at] example.com"
  /\b[\w.]{1,64}(?: ?[[(]at[\])] ?[\w-]{1,63}(?:\.| ?[[(]?dot[\])]? ?)| at [\w-]{1,63} dot )[a-z]{2,6}\b/gi,
  // "call 555-0142": a number too short to be known for a phone's without the word before it.
  /(?<=\b(?:call|phone|tel|mobile|cell|text|ring)\b[^\d\n]{0,16})\d{3}[ .-]\d{4}\b/gi,
];

function withheld(text: string, patterns: RegExp[]): string {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, WITHHELD), text);
}

export function withoutSecrets(text: string): string {
  return withheld(text, SECRETS);
}

/** E-mail addresses, phone numbers, links, street addresses, birth dates and official numbers. */
export function withoutDetails(text: string): string {
  const { emails, phones, links } = findContacts(text);
  const rest = merge([...emails, ...phones, ...links]).reduceRight(
    (kept, { start, end }) => kept.slice(0, start) + WITHHELD + kept.slice(end),
    text,
  );
  return withheld(rest, DETAILS);
}
