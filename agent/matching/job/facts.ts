/** What an ad says about the post as a whole. */

import { kindOf } from '../requirement/kind.ts';
import { tokensOf } from '../requirement/wording.ts';
import { type Rung, rungOf } from '../vocabulary/levels.ts';
import type { JobAd, Seniority } from './ad.ts';
import type { Statement } from './sections.ts';
import type { Sentence } from './sentences.ts';

const SENIORITIES: Record<Rung, Seniority> = {
  intern: 'intern',
  trainee: 'junior',
  junior: 'junior',
  senior: 'senior',
  lead: 'lead',
  manager: 'manager',
  director: 'executive',
  executive: 'executive',
};
/** These run a thing, not a team. */
const RUNS_A_THING =
  /\b(?:account|project|product|development|marketing|media|community|property|program(?:me)?) (?:manager|mgr)\b|\b(?:art|funeral|activities|creative) director\b|\w controller\b/i;
const MIDDLE = /\b(?:mid|intermediate|ii)\b/i;
/** "This is an entry-level role", "a senior position" */
const STATED_LEVEL = /\b(entry[- ]level|junior|mid[- ]level|senior)(?:[- ]level)? (?:role|position|post|job)\b/i;

function seniorityIn(text: string): Seniority | null {
  const rung = rungOf(tokensOf(text.replace(RUNS_A_THING, '')));
  return rung ? SENIORITIES[rung] : MIDDLE.test(text) ? 'mid' : null;
}

export function seniorityOf(title: string | null, work: string): Seniority | null {
  return seniorityIn(title ?? '') ?? seniorityIn(STATED_LEVEL.exec(work)?.[1] ?? '');
}

const WORKPLACES: [RegExp, JobAd['workplace']][] = [
  [
    /hybrid\b(?! (?:cloud|app|vehicle|mobile|car|infra|environment))|\b(?:[1-4]|one|two|three|four) days? (?:a week |per week )?(?:in (?:the )?office|on-? ?site|(?:and (?:work )?)?from home|remote)/i,
    'hybrid',
  ],
  [/\b(?:not (?:a |an? fully )?remote|no remote|remote work is not)\b/i, 'on_site'],
  [
    /\b(?:(?:fully|100%|is|location:|contract|time) remote\b|remote(?:-first| (?:role|position|job|contract|opportunity))|work from (?:home|anywhere))|(?:^|[(,|-] ?)remote ?(?:$|[(),|-])/i,
    'remote',
  ],
  [
    /\b(?:on-? ?site (?:role|position|job|in|at|only)|(?:work|working|is|located|fully|100%|time),? on-? ?site|office[- ]based|location: in[- ]person)\b|(?:^|[(,|:-] ?)on-? ?site ?(?:$|[(),|.-])/i,
    'on_site',
  ],
];

export function workplaceOf(statements: Statement[]): JobAd['workplace'] {
  const texts = statements
    .filter(({ section }) => section !== 'duty')
    .map(({ field, text }) => (field ? `${field}: ${text}` : text));
  return WORKPLACES.find(([pattern]) => texts.some((text) => pattern.test(text)))?.[1] ?? null;
}

export function authorisationOf(sentences: Sentence[]): string | null {
  const stated = sentences.filter(
    ({ text }) => kindOf(text) === 'authorisation' && !/regard|discriminat|protected/i.test(text),
  );
  return (stated.find(({ text }) => /sponsor/i.test(text)) ?? stated[0])?.source ?? null;
}

/** Up to five capitalised words: "Larkmoor Home Health and Hospice". */
const NAME = "([A-Z][\\w'&.-]*(?: (?:(?:and|&|of|de) )?[A-Z][\\w'&.-]*){0,5})";
const COMPANY_MENTIONS = [
  new RegExp(`^(?:About|ABOUT|Why [Jj]oin|Why [Ww]ork (?:at|for)) ${NAME}[:?]?$`),
  new RegExp(
    `^${NAME}(?: \\(\\w+\\))?,? (?:is (?:an?|the|seeking|looking|hiring|growing|recruiting)|seeks|has been|was founded) `,
  ),
  new RegExp(`^(?:At|Here at|Join) ${NAME}(?:,| as)`),
  new RegExp(`\\b(?:[Oo]ur client,?|team at|role at) ${NAME}`),
];
const NOT_A_NAME =
  /^(?:the )?(?:this|that|it|there|we|us|our|you|your|the|role|job|position|company|team|experience|travel|work)\b(?! [A-Z])|^(?:our|this|your) |^the (?:role|job|position|company|team|opportunity)/i;

const LETTERHEAD = new RegExp(`^${NAME}, `);

/** "Kestrel Peak Outdoor, Denver" under the title is no town, if a later sentence opens "Kestrel Peak makes". */
function letterheadOf([, second, ...later]: Sentence[]): string | undefined {
  const name = LETTERHEAD.exec(second?.text ?? '')?.[1];
  const [first, next] = name?.split(' ') ?? [];
  return next && later.some(({ text }) => text.startsWith(`${first} `)) ? name : undefined;
}

export function companyOf(sentences: Sentence[], statements: Statement[], title: string | null): string | null {
  const labelled = statements.find(
    ({ field, text }) => /^(?:company|employer|client)$/.test(field ?? '') && text.length < 60,
  );
  if (labelled) return labelled.text;
  const isName = (name: string | undefined): boolean =>
    name !== undefined &&
    !NOT_A_NAME.test(name.replace(/^The (?=[A-Z]\w+ [A-Z])/, '')) &&
    !(title && name.toLowerCase().includes(title.toLowerCase()));
  const prose = sentences.filter(
    ({ text }) => !/\b(?:plus|must|required|preferred|advantage|asset|bonus)\b/i.test(text),
  );
  const named = COMPANY_MENTIONS.flatMap((pattern) => prose.map(({ text }) => pattern.exec(text)?.[1]));
  return [...named, letterheadOf(sentences)].find(isName)?.replace(/\.$/, '') ?? null;
}
