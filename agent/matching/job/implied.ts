/** Requirements that an ad gives by naming the role rather than by listing them. */
import { JOB_NAME } from '../language/job-titles.ts';
import { namesDoer } from '../requirement/doers.ts';
import { kindOf } from '../requirement/kind.ts';
import { parseRequirement } from '../requirement/parse.ts';
import { simplePartsOf, type YearsRequirement } from '../requirement/requirement.ts';
import { isBrief } from './brief.ts';
import type { Demand } from './demands.ts';
import { isNegated } from './grammar.ts';
import { isLimit } from './limits.ts';
import type { Statement } from './sections.ts';
import { qualifierIn, soughtRole } from './sought.ts';
import { isAnyExperience, isBareTenure } from './tenure.ts';
import type { Title } from './title.ts';
import { capitalised, SIMILAR_ROLE, termsOf } from './words.ts';

/** The grade around a role: "Senior", "II", ", Nights". */
const GRADE = /^(?:senior|sr|junior|jr|lead|mid[- ]level)\.? | I{1,3}\b.*|,.*/gi;
/** Nobody is expected to have done these before. */
const FIRST_JOB = /\b(?:intern|internship|trainee|apprentice|graduate|entry)\b/i;
/** "an accountant", "an RN", "a UX designer" */
const VOWEL_SOUND = /^(?:[aeio]|under|(?:rn|hr|lpn|lvn|hgv|hvac|sre|seo|sap|sql|ml|mri|nhs)\b)/i;

function asA(roles: string): string {
  const role = roles.replace(' / ', ' or ');
  return `as ${VOWEL_SOUND.test(role) ? 'an' : 'a'} ${role}`;
}

function experienceAs(role: string, use: 'must' | 'nice', source: string): Demand[] {
  const bare = role.replace(GRADE, '');
  return FIRST_JOB.test(role) ? [] : [{ text: `Experience ${asA(bare)}`, use, source, weight: 1, listed: false }];
}

/** "A developer" is too little to rank by; "a React developer" is something. */
function isSpecific(role: string): boolean {
  return termsOf(role.replace(GRADE, '')).length > 1;
}

/** "We need an experienced welder" is a requirement, where the ad lists none; so is a brief's "need a React dev". */
function soughtExperience(statements: Statement[], brief: boolean): Demand[] {
  return statements.flatMap(({ text, source }) => {
    const role = soughtRole(text);
    const isAsked = role && (/\b(?:experienced|seasoned)\b/i.test(text) || (brief && isSpecific(role)));
    return isAsked ? experienceAs(role, 'must', source) : [];
  });
}

/** With nothing else asked for, the title is what there is to go by. */
function titleExperience(statements: Statement[], title: string | null, brief: boolean): Demand[] {
  if (title === null || !(JOB_NAME.test(title) || namesDoer(title)) || (brief && !isSpecific(title))) return [];
  const source = (statements.find(({ text }) => JOB_NAME.test(text)) ?? statements[0])?.source;
  return source ? experienceAs(title, brief ? 'must' : 'nice', source) : [];
}

function yearsIn({ text }: Demand): YearsRequirement | undefined {
  return simplePartsOf(parseRequirement(text)).find((part) => part.kind === 'years');
}

/** A board's "Experience: 2 - 7 years" only sums up the ad's own "two to seven years in HR". */
function withoutSummedYears(demands: Demand[]): Demand[] {
  const asked = demands.flatMap((demand) => (demand.use === 'must' ? (yearsIn(demand) ?? []) : []));
  const detailed = new Set(asked.filter(({ subjects }) => subjects.length > 0).map(({ years }) => years));
  return demands.filter((demand) => {
    const isBare = isAnyExperience(demand.text);
    return !isBare || !detailed.has(yearsIn(demand)?.years ?? -1);
  });
}

/** Of "no 90-day notice, a month at most", the month. Of two that are allowed, the longer. */
function withOneNotice(demands: Demand[]): Demand[] {
  const notices = demands.flatMap((demand) => {
    const asked = demand.use === 'must' && kindOf(demand.text) === 'notice' ? parseRequirement(demand.text) : null;
    return asked?.kind === 'notice' ? { demand, days: asked.days, isRefusal: isNegated(demand.text) } : [];
  });
  const [, ...others] = notices.sort((a, b) => Number(a.isRefusal) - Number(b.isRefusal) || b.days - a.days);
  return demands.filter((demand) => !others.some((other) => other.demand === demand));
}

/** "Service Advisor at the Ely branch" */
function isOnlyTheTitle({ text, source }: Demand, title: string): boolean {
  const rest = text.toLowerCase().startsWith(title.toLowerCase()) ? text.slice(title.length) : null;
  return rest !== null && /^(?: (?:at|for) .*)?$/i.test(rest) && kindOf(text) === 'skill' && source.startsWith(text);
}

function qualifiersIn(statements: Statement[], line: Statement | null): Demand[] {
  return statements.flatMap((statement): Demand[] => {
    const text = qualifierIn(statement.text, statement === line);
    return text ? [{ text: capitalised(text), use: 'must', source: statement.source, weight: 1, listed: false }] : [];
  });
}

export function withImplied(found: Demand[], statements: Statement[], { title, line }: Title): Demand[] {
  const demands = [...qualifiersIn(statements, line), ...withOneNotice(withoutSummedYears(found))];
  // "3+ years" alone means years in this role.
  const inRole = title ? asA(title.replace(GRADE, '')) : 'of experience';
  const stated = demands.flatMap((demand) => {
    const isLabel =
      /^degree$/i.test(demand.text) &&
      demands.some((other) => other !== demand && kindOf(other.text) === 'degree' && other.use === demand.use);
    if (isLabel || (title && isOnlyTheTitle(demand, title))) return [];
    if (SIMILAR_ROLE.test(demand.text)) return title ? { ...demand, text: `Experience ${inRole}` } : [];
    return isBareTenure(demand.text) ? { ...demand, text: `${demand.text} ${inRole}` } : demand;
  });
  const brief = isBrief(statements);
  const musts = demands.filter(({ use, text }) => use === 'must' && !isLimit(text));
  if (musts.some(({ listed, text }) => (listed && !brief) || kindOf(text) === 'years')) return stated;
  const sought = soughtExperience(statements, brief);
  const isEnough = sought.length + musts.length > 0;
  return [...(isEnough ? sought : titleExperience(statements, title, brief)), ...stated];
}
