/** Of every printed document. */
export const COLOURS = {
  ink: '#1B1E28',
  muted: '#636A7C',
  rule: '#DDE0E8',
  tint: '#F3F4F9',
  accent: '#3B4BC8',
  green: '#1E7F4A',
  amber: '#9A6400',
  red: '#B8322A',
};
