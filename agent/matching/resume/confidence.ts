/** How far the dates that were read can be trusted to be the whole career. */

import { monthNumber } from '../language/months.ts';
import type { Role, StatedYears } from './profile.ts';
import { monthsWorked } from './tenure.ts';

/** How likely the dates are still whole, given each sign that they are not. */
const STILL_WHOLE = {
  undatedRole: 0.4,
  /** One date, and no end. */
  loneDate: 0.6,
  /** The resume claims clearly more years than its dates show. */
  statesMore: 0.4,
  /** A long time between two roles is as often a role that was missed. Doubt only ever helps a person, so a real gap costs nothing. */
  hole: 0.65,
};
/** People round up. */
const ROUNDING = { months: 12, share: 0.8 };
const LONG_HOLE = 18;
const FAR_FUTURE = 3000 * 12;

/** `leftOut` is how likely each range of dates, title or employer that was not read as a job is to be one. */
export function confidenceInDates(
  roles: readonly Role[],
  leftOut: readonly number[],
  stated: StatedYears | null,
): number {
  if (roles.every(({ start }) => start === null)) return 0;
  const claimed = (stated?.years ?? 0) * 12;
  // The reader does not know today's date, so a role that goes on may cover any claim.
  const shown = monthsWorked(roles, 0, FAR_FUTURE);
  const starts = roles.flatMap(({ start }) => monthNumber(start) || []);
  const last = roles.some(({ current }) => current)
    ? FAR_FUTURE
    : Math.max(...roles.map(({ end }) => monthNumber(end)));
  const signs = [
    last + 1 - Math.min(...starts) - shown > LONG_HOLE ? STILL_WHOLE.hole : 1,
    ...leftOut.map((chance) => 1 - chance),
    ...roles.map(({ start }) => (start === null ? STILL_WHOLE.undatedRole : 1)),
    ...roles.map(({ start, end }) => (start !== null && start === end ? STILL_WHOLE.loneDate : 1)),
    shown < Math.min(claimed - ROUNDING.months, claimed * ROUNDING.share) ? STILL_WHOLE.statesMore : 1,
  ];
  return signs.reduce((product, each) => product * each, 1);
}
