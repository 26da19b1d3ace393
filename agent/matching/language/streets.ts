import { pattern } from './pattern.ts';

const KINDS =
  'Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Ct|Way|Close|Crescent|Terrace|Grove|Gardens|Mews|Parade|Nagar|Marg';

/** A house number and its street: "12 Mill Lane", "480 N. Oak St". Its words need capitals, unless the flags say `i`. */
export const STREET = pattern(
  '',
  /\b\d{1,5}[a-zA-Z]?,? (?:[A-ZÀ-Þ][a-zA-ZÀ-ÿ.'’]{0,20} ){1,3}/,
  `(?:${KINDS}|${KINDS.toUpperCase()})\\b`,
);
