/** The months of a packed resume's roles, as of a date. */
import type { Span } from '../../../common/document.ts';
import type { ProfileCorrections } from '../../../common/screening.ts';
import {
  claimsOf,
  Doubt,
  documentMonthOf,
  isInDoubt,
  type Row,
  rolesOf,
  Statement,
  statementsOf,
} from '../index/packed.ts';
import { countMonths, type MonthRange, presentMonth } from '../language/months.ts';
import type { PackedResume } from '../score/assessment.ts';

/** A year given without its month may be out by this much. */
const LEEWAY_MONTHS = 11;
export const ALL_ROLES = -1;

/** The figure that is shown: the user's, or else what the roles add up to, or the stated total where their dates fail. */
export function yearsOfWork(career: Career, corrections?: ProfileCorrections): number | null {
  const years = Math.max(career.years(ALL_ROLES), career.standIn()?.years ?? 0);
  return corrections?.years_experience ?? (Math.round(years * 10) / 10 || null);
}

export class Career {
  readonly roles: Row<'roles'>[];
  /** Part of the career could not be read, so every count of its years is only the least. */
  readonly isInDoubt: boolean;
  /** The month that "present" means. */
  private readonly present: number;

  constructor(
    private readonly packed: PackedResume,
    readonly asOf: number,
  ) {
    this.roles = rolesOf(packed);
    this.isInDoubt = isInDoubt(packed, Doubt.dates);
    this.present = presentMonth(this.roles, documentMonthOf(packed), asOf);
  }

  /** Years in a set of roles, which has a bit for each; months that overlap count once. */
  years(roles: number): number {
    return this.union(roles, this.present, 0) / 12;
  }

  /** The most that the dates could mean; without limit when a role has none. Only this may count against anybody. */
  yearsAtMost(roles: number): number {
    const isUndated = this.roles.some(
      (role, at) => (roles >> at) & 1 && (role.start === 0 || (role.end === 0 && !role.current)),
    );
    return this.isInDoubt || isUndated || this.roles.length === 0
      ? Number.POSITIVE_INFINITY
      : this.union(roles, this.asOf, LEEWAY_MONTHS) / 12;
  }

  /** The most work of any kind that the resume could mean, by its dates or its claims. */
  mostYears(): number {
    return Math.max(this.yearsAtMost(ALL_ROLES), ...claimsOf(this.packed).map(({ years }) => years));
  }

  /** The total that the resume states, where its dates are in doubt. */
  standIn(): { years: number; span: Span } | null {
    const row =
      this.isInDoubt && statementsOf(this.packed).find(({ statement }) => statement === Statement.totalMonths);
    return row ? { years: row.value / 12, span: { start: row.start, end: row.end } } : null;
  }

  /** Its first month and its last; null when it has no dates. */
  period(role: Row<'roles'>, present = this.present): MonthRange | null {
    if (role.start === 0 || role.start > this.asOf) return null;
    return { first: role.start, last: Math.max(role.start, Math.min(role.current ? present : role.end, this.asOf)) };
  }

  private union(roles: number, present: number, leeway: number): number {
    const periods: MonthRange[] = [];
    this.roles.forEach((role, at) => {
      const period = (roles >> at) & 1 ? this.period(role, present) : null;
      if (period && role.approximate) period.first -= leeway;
      if (period) periods.push(period);
    });
    return countMonths(periods);
  }
}
