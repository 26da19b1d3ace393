import * as careerBreaks from './career-breaks.ts';
import * as dates from './dates.ts';
import * as details from './details.ts';
import * as documentKinds from './document-kinds.ts';
import * as education from './education.ts';
import * as facts from './facts.ts';
import * as person from './person.ts';
import * as rightToWork from './right-to-work.ts';
import * as roles from './roles.ts';
import * as sections from './sections.ts';
import * as spokenLanguages from './spoken-languages.ts';

export const PATTERNS = {
  dates,
  person,
  details,
  careerBreaks,
  sections,
  roles,
  education,
  spokenLanguages,
  documentKinds,
  facts,
  rightToWork,
};
