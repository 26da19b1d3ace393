/** One of a person's resumes. */
export interface Version {
  /** The last `YYYY-MM` in which a role begins or ends. */
  latestMonth: string | null;
  /** When it was saved, in any form that sorts. */
  dated: string;
}

/** What a resume says comes before its file's dates, which a download or a copy renews. */
export function isNewer(version: Version, rival: Version): boolean {
  const [month, rivalMonth] = [version.latestMonth, rival.latestMonth];
  return month && rivalMonth && month !== rivalMonth ? month > rivalMonth : version.dated > rival.dated;
}
