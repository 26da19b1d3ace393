/** Raised whenever the same document would give another profile. Stored texts are then parsed again, and no file is opened. */
export const PROFILE_VERSION = 6;
