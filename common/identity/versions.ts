/** One of a person's resumes. */
export interface Version {
  /** The last `YYYY-MM` in which a role begins or ends. */
  latestMonth: string | null;
  /** When it was saved, in any form that sorts. */
  dated: string;
}

/** Stands for the month of a row from a list, which gives way to any resume. */
export const IN_NO_MONTH = '0000-00';

/** What a resume says comes before its file's dates, which a download or a copy renews. */
export function isNewer(version: Version, rival: Version): boolean {
  const [month, rivalMonth] = [version.latestMonth, rival.latestMonth];
  if (month !== rivalMonth && [month, rivalMonth].includes(IN_NO_MONTH)) return rivalMonth === IN_NO_MONTH;
  return month && rivalMonth && month !== rivalMonth ? month > rivalMonth : version.dated > rival.dated;
}
