import type { Span } from '../../../common/document.ts';
import type { Pay, Quoted } from '../../../common/facts.ts';
import { ENGLISH } from '../language/english.ts';
import { anyEntry } from '../language/word-list.ts';
import { describesWork, type Label, quoteOf } from './labels.ts';
import { meanings, wordPattern } from './words.ts';

const { OPENS_WITH_PAY, LEADS_TO_PAY } = ENGLISH.patterns.facts;

const TIMES = meanings('times');
const CURRENCIES = meanings('currency');
const ISO_CURRENCIES = new Set(Intl.supportedValuesOf('currency'));
/** "1,50,000", "45.000", "60 000", "7.5". */
const FIGURE = /\d{1,3}(?:[,. ]\d{2,3})*[,. ]\d{3}(?!\d)|\d+(?:\.\d{1,2})?/.source;
/** "7.5 lakh", "£45-50k": the multiplier of a range stands at its end. */
const AMOUNT = new RegExp(
  `(${FIGURE})(?: ?(?:-|–|to) ?\\D{0,3}(?:${FIGURE}))? ?(${anyEntry(TIMES.keys())}(?![a-z]))?(?! ?%|\\d)`,
  'i',
);
const PERCENTAGE = /^\D*\d+(?: ?- ?\d+)? ?%/;
const CURRENCY = new RegExp(`(?<![a-z])${anyEntry(CURRENCIES.keys())}(?![a-z])`, 'i');
const CODE = /(?<![A-Z])[A-Z]{3}(?![A-Z])/g;
const NEGOTIABLE = wordPattern('negotiable');
const PERIODS = (['year', 'month', 'day', 'hour'] as const).map((period) => ({
  period,
  pattern: wordPattern(`per ${period}`),
}));

function currencyIn(words: string): string | null {
  const named = CURRENCIES.get(CURRENCY.exec(words)?.[0].toLowerCase() ?? '');
  return named ?? words.match(CODE)?.find((code) => ISO_CURRENCIES.has(code) && code !== 'ALL') ?? null;
}

/** The pay in a few words that are known to give it. `label` may name the period: "Expected salary per month". */
export function payIn(words: string, label = ''): Pay | null {
  const [, figure, times = ''] = (PERCENTAGE.test(words) ? null : AMOUNT.exec(words)) ?? [];
  if (!figure) return NEGOTIABLE.test(words) ? { words, amount: null, currency: null, period: null } : null;
  const number = Number(/[,. ]\d{3}$/.test(figure) ? figure.replace(/\D/g, '') : figure);
  return {
    words,
    amount: Math.round(number * Number(TIMES.get(times.toLowerCase()) ?? 1) * 100) / 100,
    currency: currencyIn(words),
    period: PERIODS.find(({ pattern }) => pattern.test(`${words} ${label}`))?.period ?? null,
  };
}

/** `work` is what describes the roles, in order. */
export function readPay(text: string, labels: readonly Label[], work: readonly Span[]): Quoted<Pay> | null {
  for (const label of labels) {
    const { kind, start, end, value } = label;
    if (kind !== 'pay' || describesWork(text, label, work)) continue;
    const isBelow = text.slice(end, value.start).includes('\n');
    const isItsValue = !isBelow && (label.standsOut || LEADS_TO_PAY.test(value.text));
    if (!isItsValue && !OPENS_WITH_PAY.test(value.text)) continue;
    const pay = payIn(value.text, text.slice(start, end));
    if (pay) return { ...pay, span: quoteOf(label) };
  }
  return null;
}
