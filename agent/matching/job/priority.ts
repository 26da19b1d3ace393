/** The words by which an ad says how much it wants something. */
const NICE_WORDS =
  '(?:preferred|preferable|desired|desirable|advantageous|beneficial|helpful|useful|appreciated|welcomed?|recommended|optional|valued|(?:well[- ]|highly )regarded|(?:looked upon|viewed) favou?rably|ideal|nice|great|lovely|perfect|handy|a help' +
  '|(?:nice|good)[- ]to[- ]haves?|would help|not a (?:must|deal-? ?breaker)|an? (?:\\w+ )?(?:plus|bonus|advantage|asset|benefit)|not (?:required|essential|necessary|mandatory))';
const MUST_WORDS =
  '(?:required|essential|mandatory|necessary|needed|vital|critical|crucial|(?<=is )must|musts|must[- ]haves|non-?negotiable|an? (?:absolute )?(?:must(?:[- ]have)?|requirement))';
const VERB = '(?:(?:is|are|would be|will be) )?(?:(?:also|considered|highly|strongly|very|much|definitely) ){0,2}';
/** "…, but not required", "… for this role" */
const AFTERTHOUGHT =
  '(?:,? (?:but|though|although|however)\\b.{0,50}| (?:for|in) th(?:is|e) (?:role|position|job|post)|, due to .{0,60})?';

/** "The last two were lovely" wishes for nothing. */
function closing(words: string): RegExp {
  return new RegExp(`(?<!\\b(?:was|were))(?:,? | ?[-|] |: | ?\\()${VERB}${words}${AFTERTHOUGHT}\\)?$`, 'i');
}

// A person specification marks each item "(D)" for desirable or "(E)" for essential, or does so in a table's column.
const NICE_CLOSING = closing(`(?:${NICE_WORDS}|(?<=\\()d(?=\\))|(?<=\\| )d$)`);
const MUST_CLOSING = closing(`(?:${MUST_WORDS}|(?<=\\()e(?=\\))|(?<=\\| )e$)`);
/** "Ideally you have…", "Bonus points for…", "Preference will be given to candidates with…" */
const NICE_OPENING =
  /^(?:(?:preferably|ideally|preferred|prefer|desirable|nice[- ]to[- ]have|bonus(?: points)?(?: for| if)?|(?:we|they)(?:'d| would)? (?:prefer|love))[:,]? |(?:(?:it(?:'s| is|'d be)|(?:it )?would be) (?:an? \w+|good|great|nice|helpful)|it would help) (?:if|to) |preference (?:\w+ ){0,3}(?:to|for) (?:\w+ (?:with|who|holding|having) )?)/i;
const NICE_WITHIN =
  /\b(?:(?:is|are|would be) (?:highly |strongly )?(?:preferred|desirable|an? (?:\w+ )?(?:plus|advantage|asset|bonus))|(?:will|would|should) ideally)\b/i;
/** "BLS required within 30 days of hire" */
const MUST_WITHIN = /(?: is| are)? required(?= (?:within|upon|prior to|before|at (?:time|hire)|by )).*/i;

/** A priority word in the middle of a sentence ends a requirement: "Degree required, MBA preferred". */
export const PRIORITY_THEN_MORE =
  /(?<=\b(?:required|essential|preferred|desirable|desired|a must|a plus)\)?)(?:,? (?:and|but|while|with|though) |, | - )(?!(?:would be )?(?:nice|useful|helpful|preferred|desirable)$|not |(?:is|are) not |optional|but |though |although |due to|or )/gi;

export interface Prioritised {
  text: string;
  priority: 'must' | 'nice' | null;
}

/** Takes "required", "preferred" and the like off a requirement, and says which it was. */
export function prioritised(text: string): Prioritised {
  if (NICE_CLOSING.test(text))
    return { text: text.replace(NICE_CLOSING, '').replace(NICE_OPENING, ''), priority: 'nice' };
  if (NICE_OPENING.test(text)) return { text: text.replace(NICE_OPENING, ''), priority: 'nice' };
  if (MUST_CLOSING.test(text) && !/\b(?:as|when|if|where) \w+$/i.test(text))
    return { text: text.replace(MUST_CLOSING, ''), priority: 'must' };
  if (MUST_WITHIN.test(text)) return { text: text.replace(MUST_WITHIN, ''), priority: 'must' };
  const within = NICE_WITHIN.exec(text);
  if (within)
    return {
      text: /ideally$/i.test(within[0]) ? text.replace(/ ideally/i, '') : text.slice(0, within.index).trim(),
      priority: 'nice',
    };
  return { text, priority: null };
}
