/** How each fact is put in a column, and the groups by which it is filtered. */
import type { Home, Notice, Pay, RightToWork } from '../../../common/facts.ts';
import type { Origin } from '../../../common/origin.ts';
import { countryName, regionOf } from '../../matching/places/countries.ts';
import { describeAge } from '../search/age.ts';

export interface Worded {
  text: string;
  /** The choices of its filter that it falls under. */
  groups: string[];
  /** For a fact that has a natural order. */
  amount?: number;
}

const NOTICE_LIMITS = [
  { most: 0, group: 'Immediately' },
  { most: 15, group: 'Within 15 days' },
  { most: 31, group: 'Within a month' },
  { most: 62, group: 'Within 2 months' },
];
const AGE_LIMITS = [
  { most: 2, group: 'Under 3 months' },
  { most: 11, group: 'Under a year' },
  { most: 23, group: 'Under 2 years' },
];
/** A band of pay runs from one of these, times a power of ten, to the next. */
const PAY_STEPS = [1, 1.5, 2, 3, 5, 7.5, 10];
const PERIODS = { year: 'a year', month: 'a month', day: 'a day', hour: 'an hour' };
/** A citizen is not told from others who may work, since that would be to sort by nationality. */
const RIGHTS: Record<RightToWork['status'], string> = {
  citizen: 'May work',
  permanent: 'May work',
  authorised: 'May work',
  work_visa: 'Work visa',
  family_visa: 'Family visa',
  student_visa: 'Student visa',
  visit_visa: 'Visit visa',
  needs_sponsorship: 'Needs sponsorship',
};

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const figure = (amount: number): string => amount.toLocaleString('en');
const joined = (parts: (string | null)[], gap = ' '): string => parts.filter(Boolean).join(gap);

function groupsUnder(limits: typeof AGE_LIMITS, amount: number, beyond: string): string[] {
  const groups = limits.filter(({ most }) => amount <= most).map(({ group }) => group);
  return groups.length > 0 ? groups : [beyond];
}

export function wordPlain(text: string): Worded {
  return { text, groups: [text] };
}

export function wordHome({ town, state, country }: Home): Worded {
  const name = countryName(country);
  const part = town ?? state;
  const text = joined([part === name ? null : part, name], ', ');
  return { text, groups: [...new Set([name, text])] };
}

export function wordNotice({ days }: Notice): Worded {
  const text = days === 0 ? 'Immediately' : `${days} day${days === 1 ? '' : 's'}`;
  return { text, groups: groupsUnder(NOTICE_LIMITS, days, 'Over 2 months'), amount: days };
}

/** From the figures alone, since the words may hold anything. */
export function wordPay({ amount, currency, period }: Pay): Worded {
  if (!amount) return wordPlain('Negotiable');
  const power = 10 ** Math.floor(Math.log10(amount));
  const next = PAY_STEPS.findIndex((step) => step * power > amount);
  const band = PAY_STEPS.slice(next - 1, next + 1).map((step) => figure(step * power));
  const per = period && PERIODS[period];
  return {
    text: joined([currency, figure(amount), per]),
    groups: [joined([currency, band.join(' to under '), per])],
    amount,
  };
}

export function wordRights(rights: RightToWork[]): Worded {
  const named = ({ status, countries }: RightToWork): string =>
    joined([RIGHTS[status], regionOf(countries)?.name ?? countries.map(countryName).join(', ')], ': ');
  const groups = rights.flatMap((right) =>
    right.countries.length > 0 ? right.countries.map((code) => named({ ...right, countries: [code] })) : named(right),
  );
  return { text: [...new Set(rights.map(named))].join('; '), groups: [...new Set(groups)] };
}

export function wordAge(months: number): Worded {
  return { text: describeAge(months), groups: groupsUnder(AGE_LIMITS, months, '2 years or more'), amount: months };
}

export function channelOf(origin: Origin): string {
  return origin.kind === 'row' ? (origin.source ?? 'A list') : (origin.board ?? 'E-mail');
}

export function wordOrigin(origin: Origin): Worded {
  const group = channelOf(origin);
  const from = origin.kind === 'message' && !origin.board ? `E-mail from ${origin.sender}` : group;
  const [year, month = 0, day] = origin.day?.split('-').map(Number) ?? [];
  return { text: joined([from, origin.day && `${day} ${MONTHS[month - 1]} ${year}`], ', '), groups: [group] };
}
