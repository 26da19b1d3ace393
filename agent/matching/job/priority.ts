/** How much an ad wants something. */
import priorities from '../../../data/job/priorities.txt?raw';
import { anyEntry, wordList } from '../language/word-list.ts';
import { kindOf } from '../requirement/kind.ts';
import { SHOWABLE } from './words.ts';

const [NICE, GAIN, FAVOUR, BINDING, NEEDED, STRESSED] = ['nice', 'gain', 'favour', 'binding', 'needed', 'stressed'].map(
  (group) => anyEntry(wordList(priorities, group)),
);

const ADVERBS =
  '(?:(?:also|considered|seen as|viewed as|very|much|always|most|quite|an? absolute|[a-z]{2,12}ly) ){0,2}';
const VERB = `(?:(?:is|are|(?:would|will)(?: \\w+)? (?:be|come in|prove)|comes in) )?${ADVERBS}`;
const NOT = `(?:(?:is |are )?not|isn't|aren't) ${ADVERBS}`;
const NICE_WORDS = `(?:${NICE}|an? (?:\\w+ ){0,2}${GAIN}|(?:added|big|huge) ${GAIN}|${NOT}${BINDING}|${NOT}${NEEDED},? but .{0,30}|(?<=\\()not ${NEEDED})`;
const MUST_WORDS = `(?:${BINDING}|${NEEDED}|(?<=(?:is|are)(?: \\w+)? )${STRESSED}|(?<=is )the (?:one|main|only|key|big) thing.*|must|obviously|of course|goes without saying)`;
/** "…, but not required", "… for this role", "… too" */
const AFTERTHOUGHT =
  '(?:,? (?:but|though|although|however|not|rather than)\\b.{0,50}| (?:for|in|to) (?:us|me|th(?:is|e) (?:role|position|job|post|one))|, due to .{0,60}| too| as well| here| to have| obviously| of course)?';

/** "The last two were lovely" wishes for nothing, and "not required" requires nothing. */
function closing(words: string): RegExp {
  return new RegExp(
    `(?<!\\b(?:was|were|not|no|or|the|as|when|if|where)|n't|=)(?:,? | ?[-|=] |: | ?\\()${VERB}${words}${AFTERTHOUGHT}\\)?$`,
    'i',
  );
}

// A person specification marks each item "(D)" for desirable or "(E)" for essential, or does so in a table's column.
const NICE_CLOSING = closing(`(?:${NICE_WORDS}|(?<=\\()d(?=\\))|(?<=\\| )d$)`);
const MUST_CLOSING = closing(`(?:${MUST_WORDS}|(?<=\\()e(?=\\))|(?<=\\| )e$)`);
/** The verb after these is not the requirement's own: "tools that would…". */
const OWN_VERB = '(?<!\\b(?:that|which|who|what|to|you|they|we|i|it|he|she|this|and|or|but)|,) ';
/** "…will count in your favour" */
const FAVOURED = new RegExp(
  `${OWN_VERB}(?:is|are|will|won't|would|wouldn't|could|may|gets|counts|puts|gives|scores|earns|goes|never) (?:(?!our |not? )[\\w']+ ){0,5}${FAVOUR}\\b[^,;]{0,30}(?:,? (?:but|however|though|although)\\b.*)?$`,
  'i',
);
/** What only "would" be something is not demanded, whatever it would be; unless it "would do". */
const CONDITIONAL = new RegExp(
  `${OWN_VERB}would (?:also |\\w+ly )?(?:be(?! (?:no|fine|ok|accept|consider|provid|responsib|\\w+ing ))|help|go|come|make|give|put|serve|stand|strengthen|impress|suit|work|add)\\b.*$`,
  'i',
);
/** "Ideally you have…", "Bonus points for…", "Preference will be given to candidates with…" */
const NICE_OPENINGS = [
  '(?:preferably|ideally|preferred|prefer|pref(?:erence)?:|desirable|hopefully|if possible|in an ideal world|(?:nice|good)[- ]to[- ]haves?(?: is| are| would be)?)[:,]? ',
  '(?:(?:bonus|extra|brownie) (?:points|marks)|bonus|even better|all the better|a (?:\\w+ )?(?:plus|bonus))(?: for| if| would be|:|,)? (?!scheme|plan|struct|calc|pay)',
  "(?:i|we|they|(?:the )?client)(?:(?:'d| would)?(?: \\w+ly)? (?:prefers?|love)|(?:'d| would) (?:really|ideally|also|quite) like)(?: to see| it if)? ",
  `(?:it(?:'s| is|'d| would| will)|would)(?: \\w+ly| also)?(?: be)? ${ADVERBS}(?:an? (?:\\w+ )?${GAIN}|good|${NICE}|help) (?:if|to) `,
  '(?:preference|priority|weightage) (?:\\w+ ){0,3}(?:to|for) (?:\\w+ (?:with|who|holding|having) )?',
];
const NICE_OPENING = new RegExp(`^(?:${NICE_OPENINGS.join('|')})`, 'i');
/** "The main thing is that…", "It's essential that…" */
const MUST_OPENING = new RegExp(
  `^(?:(?:the |my |our )?(?:(?:main|key|most important|only|one|big|other) (?:things?|requirements?|asks?|criteri\\w+)|(?:bare )?minimum|must[- ]haves?|non-?negotiables?|essentials|what (?:really )?matters(?: most)?)(?: for (?:me|us))? (?:is|are)|it(?:'s| is) ${ADVERBS}(?:${BINDING}|important)(?= that| they| you))(?: that)? `,
  'i',
);
/** "Only send people who…", "Only those with… will be considered" */
const ONLY_THOSE =
  /^(?:please |(?:we|i)(?: will|'ll| can)? )?only (?:\w+ ){0,2}?((?:people|candidates|applicants|those|profiles|cvs) (?:with|who|from|having|holding).*?)(?: (?:will|would|should|need|may|can|are)(?: be| to)? (?:considered|shortlisted|apply|eligible|entertained).*)?$/i;
const NICE_WITHIN =
  /\b(?:(?:is|are|would be) (?:highly |strongly )?(?:preferred|desirable|an? (?:\w+ )?(?:plus|advantage|asset|bonus))|(?:will|would|should|'ll|'d) ideally)\b/i;
/** "BLS required within 30 days of hire" */
const MUST_WITHIN = /(?<!not)(?: is| are)? required(?= (?:within|upon|prior to|before|at (?:time|hire)|by )).*/i;

/** A priority word in the middle of a sentence ends a requirement: "Degree required, MBA preferred". */
export const PRIORITY_THEN_MORE = new RegExp(
  `(?<=\\w (?:\\(?(?:required|essential|mandatory|compulsory|preferred|desirable|desired|advantageous)|a must|is must|an? (?:\\w+ )?(?:plus|bonus|advantage))\\)?)(?:,? (?:and|but|while|with|though) |, | - )(?!(?:would be )?${NICE}$|not |(?:is|are) not |optional|but |though |although |due to|or )`,
  'gi',
);
/** "A degree isn't necessary", "sector doesn't matter" */
const WAIVED = new RegExp(
  `\\w (?:${NOT}(?:${NEEDED}|important|an issue|a concern|expected)|do(?:es)?(?:n't| not) matter|(?:is |are )?(?:no bar|immaterial|irrelevant|unnecessary))\\W*$`,
  'i',
);

export function isWaived(text: string): boolean {
  return WAIVED.test(text) && !NICE_CLOSING.test(text);
}

export interface Prioritised {
  text: string;
  priority: 'must' | 'nice' | null;
}

function wishIn(text: string): string | null {
  const ends = [NICE_CLOSING, FAVOURED].map((pattern) => text.search(pattern)).filter((at) => at >= 0);
  if (ends.length > 0) return text.slice(0, Math.min(...ends)).replace(NICE_OPENING, '');
  return NICE_OPENING.test(text) ? text.replace(NICE_OPENING, '') : null;
}

/** Takes "required", "preferred" and the like off a requirement, and says which it was. */
export function prioritised(text: string): Prioritised {
  const wish = wishIn(text);
  if (wish !== null) return { text: wish, priority: 'nice' };
  const insisting = [MUST_CLOSING, MUST_WITHIN, MUST_OPENING].find((pattern) => pattern.test(text));
  if (insisting) return { text: text.replace(insisting, ''), priority: 'must' };
  if (ONLY_THOSE.test(text)) return { text: text.replace(ONLY_THOSE, '$1'), priority: 'must' };
  const within = NICE_WITHIN.exec(text);
  if (within && /ideally$/i.test(within[0])) return { text: text.replace(/ ideally/i, ''), priority: 'nice' };
  const subject = text.slice(0, (within ?? CONDITIONAL.exec(text))?.index ?? 0).trim();
  const isWished =
    within !== null ||
    SHOWABLE.test(subject) ||
    kindOf(subject) !== 'skill' ||
    /^\S+$|^(?:an?|some|any|being|having|knowing) /i.test(subject);
  return isWished ? { text: subject, priority: 'nice' } : { text, priority: null };
}
