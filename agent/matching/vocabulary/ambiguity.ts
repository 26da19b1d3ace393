import type { Gap, Token, Tokeniser } from '../language/tokeniser.ts';
import type { Clues, Mention } from './term.ts';

/** How many tokens to either side count as close by. */
const CLOSE = 6;
/** A text this short is a requirement or a query, and has no room to show its occupation. */
const SHORT_TEXT = 40;
/** One term of an occupation may be chance, unless the text is as brief as this. */
const BRIEF_TEXT = 150;
const TERMS_TO_SHOW_OCCUPATION = 2;

const LIST_GAPS: ReadonlySet<Gap> = new Set(['slash', 'line', 'bracket', 'comma', 'stop']);
const CONJUNCTIONS: ReadonlySet<string> = new Set(['and', 'or']);
/** "in R", but not "Class C" or "John R". */
const BEFORE_A_LETTER: ReadonlySet<string> = new Set([
  ...CONJUNCTIONS,
  'in',
  'with',
  'using',
  'of',
  'as',
  'including',
  'embedded',
]);

const BEFORE_A_TOOL: ReadonlySet<string> = new Set(['in', 'with', 'using', 'via', 'used', 'use']);

/** Decides whether "Go", "Excel" or "CPA" means its term in the place where it stands. */
export class Ambiguity {
  private readonly clues: Map<string, Clues>;

  constructor(
    clues: Clues[],
    private readonly tokeniser: Tokeniser,
  ) {
    this.clues = new Map(clues.map((entry) => [entry.spelling, entry]));
  }

  /** Those of a text's mentions that only look like their term. */
  falseAmong(mentions: Mention[], tokens: Token[]): Set<Mention> {
    const shown = occupationsShown(mentions, tokens.length <= BRIEF_TEXT ? 1 : TERMS_TO_SHOW_OCCUPATION);
    const isMeant = (mention: Mention, index: number): boolean => {
      const clues = this.clues.get(mention.spelling.text);
      if (isStrayLetter(mention, tokens) || (clues && isRuledOut(mention, clues, tokens, this.tokeniser))) return false;
      if (clues && isClose(clues.near, mention, tokens, this.tokeniser)) return true;
      if (areListed(mentions[index - 1], mention, tokens) || areListed(mention, mentions[index + 1], tokens))
        return true;
      // Someone who types "excel" or "r" alone means the term.
      if (mention.to - mention.from === tokens.length) return true;
      if (!hasItsCapitals(mention, tokens, this.tokeniser)) return false;
      if (isIntroducedTool(mention, tokens)) return true;
      return mention.spelling.doubt === 'capitals' || tokens.length <= SHORT_TEXT || shown.has(mention.term.occupation);
    };
    return new Set(mentions.filter((mention, index) => mention.spelling.doubt && !isMeant(mention, index)));
  }
}

function occupationsShown(mentions: Mention[], fewest: number): Set<string> {
  const counts = new Map<string, number>();
  for (const { occupation } of new Set(mentions.flatMap(({ spelling, term }) => (spelling.doubt ? [] : term)))) {
    counts.set(occupation, (counts.get(occupation) ?? 0) + 1);
  }
  return new Set([...counts].flatMap(([occupation, count]) => (count >= fewest ? occupation : [])));
}

function isAttached(token: Token | undefined): token is Token {
  return token?.before === 'space' || token?.before === 'joined';
}

/** "Charted in Epic", "built with React"; but not "in Spring 2019" or "with Maya Angelou". */
function isIntroducedTool({ term, from, to }: Mention, tokens: Token[]): boolean {
  const [previous, first, next] = [tokens[from - 1], tokens[from], tokens[to]];
  const runsOn = isAttached(next) && (next.letterCase !== 'lower' || /^\d/.test(next.word));
  const isName = term.kind === 'tool' && first?.letterCase === 'title' && !runsOn;
  return isName && isAttached(first) && BEFORE_A_TOOL.has(previous?.word ?? '');
}

/** "C-suite", "Vitamin C" */
function isStrayLetter({ spelling, from, to }: Mention, tokens: Token[]): boolean {
  if (spelling.text.length > 1) return false;
  if (tokens[to]?.before === 'joined' || tokens[from]?.before === 'joined') return true;
  return isAttached(tokens[from]) && !BEFORE_A_LETTER.has(tokens[from - 1]?.word ?? '');
}

function isRuledOut(mention: Mention, clues: Clues, tokens: Token[], tokeniser: Tokeniser): boolean {
  const { from, to } = mention;
  const [previous, next] = [tokens[from - 1], tokens[to]];
  return (
    ((next?.before === 'slash' || isAttached(next)) && isAmong(clues.notBefore, tokens.slice(to, to + 1), tokeniser)) ||
    (isAttached(tokens[from]) && previous !== undefined && isAmong(clues.notAfter, [previous], tokeniser)) ||
    isClose(clues.notNear, mention, tokens, tokeniser)
  );
}

function isClose(words: string[], { from, to }: Mention, tokens: Token[], tokeniser: Tokeniser): boolean {
  return isAmong(words, [...tokens.slice(Math.max(0, from - CLOSE), from), ...tokens.slice(to, to + CLOSE)], tokeniser);
}

function isAmong(words: string[], tokens: Token[], tokeniser: Tokeniser): boolean {
  return tokeniser.keysOf(words.join(' ')).some((key) => tokens.some((token) => token.key === key));
}

/** "word, excel and outlook": neighbours in a list, and of one kind and occupation. */
function areListed(first: Mention | undefined, second: Mention | undefined, tokens: Token[]): boolean {
  if (!first || !second || first.term === second.term) return false;
  if (first.term.occupation !== second.term.occupation || first.term.kind !== second.term.kind) return false;
  const next = tokens[first.to];
  if (!next) return false;
  return second.from === first.to
    ? LIST_GAPS.has(next.before) || first.term.kind === 'tool'
    : second.from === first.to + 1 && CONJUNCTIONS.has(next.word);
}

/** An abbreviation must be in capitals; a name must at least begin with one. */
function hasItsCapitals({ spelling, from, to }: Mention, tokens: Token[], tokeniser: Tokeniser): boolean {
  const expected = tokeniser.tokenise(spelling.text);
  return tokens.slice(from, to).every(({ letterCase }, index) => {
    const wanted = expected[index]?.letterCase;
    return wanted === 'lower' || letterCase === 'upper' || (wanted !== 'upper' && letterCase !== 'lower');
  });
}
