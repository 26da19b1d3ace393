/** The flag on a resume whose words Plainsift cannot read. The window lists those who carry it. */
export const UNREAD_LANGUAGE = 'Not in English: read it yourself';

export const UNREAD_AD =
  'This job description is not in English, so its criteria may be wrong. Write them in English to rank by them.';
