/** Knows a list of requirements by its items, where its heading does not say so. */
import { isBoilerplate } from './boilerplate.ts';
import { standsAsRequirement } from './prose.ts';
import type { Statement } from './sections.ts';
import { opensWithTenure } from './tenure.ts';
import { opensAsDuty } from './words.ts';

/** So many plain requirements show that the items among them are requirements too. */
const FEWEST_SURE = 2;
/** A run of items holds at least this share of plain requirements. */
const SURE_SHARE = 1 / 3;

const DUTY_SHARE = 2 / 3;

function isItem({ source, section, bulleted }: Statement): boolean {
  return (section === 'role' || section === 'company') && (bulleted || !/[.!?:]\W*$/.test(source));
}

function runsOfItems(statements: Statement[]): Statement[][] {
  const runs: Statement[][] = [];
  for (const [index, statement] of statements.entries()) {
    if (!isItem(statement)) continue;
    const [above, run] = [statements[index - 1], runs.at(-1)];
    if (above && above === run?.at(-1) && above.bulleted === statement.bulleted) run.push(statement);
    else runs.push([statement]);
  }
  return runs;
}

/** Bullets show where a list begins and ends; without them, its first and last plain requirements do. */
function requirementsIn(run: Statement[]): Statement[] {
  const isSure = ({ text }: Statement): boolean => standsAsRequirement(text) && !isBoilerplate(text);
  const list = run[0]?.bulleted ? run : run.slice(Math.max(0, run.findIndex(isSure)), run.findLastIndex(isSure) + 1);
  // Under a heading of their own, bullets need only one that asks for years.
  const hasYears = list.some(({ text, bulleted, heading }) => bulleted && heading !== '' && opensWithTenure(text));
  if (list.filter(isSure).length < Math.max(hasYears ? 1 : FEWEST_SURE, list.length * SURE_SHARE)) return [];
  return list.filter((item) => isSure(item) || !opensAsDuty(item.text));
}

/** Among bullets that open with verbs, "Price variations" is a duty too. */
function isListOfDuties(run: Statement[]): boolean {
  const duties = run.filter(({ text, bulleted, section }) => bulleted && section === 'role' && opensAsDuty(text));
  return duties.length > FEWEST_SURE && duties.length > run.length * DUTY_SHARE;
}

/** Beside paid leave and a pension, a diploma is on offer too. */
function isListOfPerks(run: Statement[]): boolean {
  const perks = run.filter(({ text }) => isBoilerplate(text));
  return run.every(({ heading }) => heading !== '') && perks.length * 2 >= run.length;
}

export function withUnheadedLists(statements: Statement[]): Statement[] {
  const runs = runsOfItems(statements);
  const [asked, duties] = [new Set(runs.flatMap(requirementsIn)), new Set(runs.filter(isListOfDuties).flat())];
  const perks = new Set(runs.filter(isListOfPerks).flat());
  return statements.map((statement) => {
    if (perks.has(statement)) return { ...statement, section: 'other' };
    if (asked.has(statement)) return { ...statement, section: 'must' };
    return duties.has(statement) ? { ...statement, section: 'duty' } : statement;
  });
}

/** Where "Desired skills" is the only list and marks some of its own items as extras, the rest are requirements. */
export function withMainList(statements: Statement[]): Statement[] {
  const wished = statements.filter(({ section }) => section === 'nice');
  const isMainList =
    !statements.some(({ section }) => section === 'must') &&
    wished.length > 3 &&
    wished.some(({ text }) => /\b(?:a plus|prefer|a bonus)/i.test(text));
  return isMainList
    ? statements.map((statement) => (statement.section === 'nice' ? { ...statement, section: 'must' } : statement))
    : statements;
}
