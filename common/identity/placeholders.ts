/** Stands where an erased person's name or contact was. */
export const ERASED = '[erased]';

/** Stands for a detail that is kept, but is not for this reader. */
export const WITHHELD = '[withheld]';
