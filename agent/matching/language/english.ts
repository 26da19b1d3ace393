import amounts from '../../../data/facts/amounts.txt?raw';
import factWords from '../../../data/facts/words.txt?raw';
import headings from '../../../data/resume/headings.txt?raw';
import labels from '../../../data/resume/labels.txt?raw';
import postNominals from '../../../data/resume/post-nominals.txt?raw';
import abbreviations from '../../../data/text/abbreviations.txt?raw';
import commonWords from '../../../data/text/common-words.txt?raw';
import employerWords from '../../../data/text/employer-words.txt?raw';
import jobWords from '../../../data/text/job-words.txt?raw';
import languages from '../../../data/text/languages.txt?raw';
import stopWords from '../../../data/text/stop-words.txt?raw';
import workWords from '../../../data/text/work-words.txt?raw';
import { PATTERNS } from './english/patterns.ts';
import type { Language } from './language.ts';
import { linesOf } from './lines.ts';
import { createStemmer } from './stem.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

export const ENGLISH: Language = {
  code: 'en',
  ...createStemmer(),
  stopWords: new Set(linesOf(stopWords).flatMap((line) => line.split(' '))),
  months: new Map<string, readonly [number, number]>([
    ...MONTHS.map((name, month) => [name, [month, month]] as const),
    ['win', [0, 1]],
    ['spr', [2, 4]],
    ['sum', [5, 7]],
    ['fal', [8, 10]],
    ['aut', [8, 10]],
  ]),
  patterns: PATTERNS,
  lists: {
    commonWords,
    abbreviations,
    jobWords,
    employerWords,
    workWords,
    languages,
    headings,
    labels,
    postNominals,
    factWords,
    amounts,
  },
};
