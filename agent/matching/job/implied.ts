/** Requirements that an ad gives by naming the role rather than by listing them. */
import type { Demand } from './demands.ts';
import { kindOf } from './kind.ts';
import type { Statement } from './sections.ts';
import { soughtRole } from './title.ts';
import { DURATION, SHOWABLE } from './words.ts';

function asA(role: string): string {
  return `as ${/^(?:[aeio]|un|[FHLMNRSX][A-Z]{1,2}\b)/.test(role) || /^[AEIO]/.test(role) ? 'an' : 'a'} ${role}`;
}

/** What follows the title in a brief of one line: "Python developer, 5 years, Django, AWS". */
export function askedBesideTitle(line: Statement): Statement[] {
  const [, ...parts] = line.text.split(/ with | - |[,:] /i);
  const asks = / with /i.test(line.text) || parts.some((part) => kindOf(part) === 'years' || SHOWABLE.test(part));
  if (!asks || /contract|fixed|temp/i.test(line.text)) return [];
  const items = /\bor\b/i.test(line.text) ? [parts.join(', ')] : parts;
  return items.map((text) => ({ ...line, text, section: 'must' }));
}

/** "We need an experienced welder" is a requirement, where the ad lists none. */
function experienceInRole(statements: Statement[]): Demand[] {
  return statements.flatMap(({ text, source }): Demand[] => {
    const role = /\b(?:experienced|seasoned)\b/i.test(text) ? soughtRole(text) : null;
    return role ? [{ text: `Experience ${asA(role)}`, use: 'must', source, weight: 1, listed: false }] : [];
  });
}

export function withImplied(demands: Demand[], statements: Statement[], title: string | null): Demand[] {
  // "3+ years" alone means years in this role.
  const stated = demands.map((demand) =>
    DURATION.exec(demand.text)?.[0] === demand.text
      ? { ...demand, text: `${demand.text} ${title ? asA(title) : 'of experience'}` }
      : demand,
  );
  const hasList = demands.some(({ use, listed, text }) => use === 'must' && (listed || kindOf(text) === 'years'));
  return hasList ? stated : [...experienceInRole(statements), ...stated];
}
