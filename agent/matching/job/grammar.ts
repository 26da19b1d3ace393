/** The little grammar that tells a requirement from a remark: where clauses meet, whose verb it is, and what is denied. */

function withoutAsides(text: string): string {
  return text.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
}

export function outsideBrackets(text: string, pattern: RegExp): RegExpExecArray[] {
  return [...withoutAsides(text).matchAll(pattern)];
}

export function splitAt(
  text: string,
  pattern: RegExp,
  holds?: (left: string, right: string, joint: string) => boolean,
): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of outsideBrackets(text, pattern)) {
    if (holds && !holds(text.slice(start, index), text.slice(index + joint.length), joint)) continue;
    parts.push(text.slice(start, index));
    start = index + joint.length;
  }
  return [...parts, text.slice(start)];
}

/** What follows belongs to a clause within the clause: "tools that are…", "even if it is not…". */
const SUBORDINATE =
  /(?:^(?:who|which|that)| (?:that|which|who|whom|whose|when|where|while|if|as|how|what|why|because|including|unless|until|whether|you|they|we))\b.*/i;
const AUXILIARY =
  /\b(?:(?:is|are|was|were|has|have|had|does|did|would|could|should|must)(?:n't)?|(?:do|wo|ca)n't|cannot|(?<!\b(?:an?|the) )will|(?:can|may|do)(?= (?:be|not|also|apply)\b))(?= |$)/i;
/** Part of a name, and no verb or denial: "compliance with Do Not Call rules". */
const IN_A_NAME = /(?<=\b(?:of|with|in|on|the) )(?:Do Not|Never)(?= [A-Z][a-z])/g;

function mainClauseOf(text: string): string {
  return withoutAsides(text).replace(IN_A_NAME, '').replace(SUBORDINATE, '');
}

/** Whether a text has a subject and a verb of its own, as "Parking is free" has and "Must have a car" has not. */
export function isSentence(text: string): boolean {
  const main = mainClauseOf(text);
  const at = main.search(AUXILIARY);
  return (
    at > 0 && !/(?:\b(?:to|and|or|but|also|\w+ly)|[,:/-]) ?$/i.test(main.slice(0, at).replace(/(?<=\w )also $/i, ''))
  );
}

const NEGATION = /\b(?:no|not|never|nobody|none|neither|cannot)\b(?!-)|n't\b/i;
/** These deny nothing. */
const IDIOMS =
  /\bnot? (?:less|fewer) than|\bnot (?:limited|only|just|afraid|for profit|below)|\b(?:or|with|to) no\b|\bor not\b|\bno (?:strangers?|code|sql|\d)|\bno\.|\bsecond to none|\bnever events?\b|\bdo not (?:attempt )?resuscitat/gi;

export function isNegated(text: string): boolean {
  return NEGATION.test(mainClauseOf(text.replace(IDIOMS, '')));
}
