import { kindOf } from '../requirement/kind.ts';
import { parseRequirement } from '../requirement/parse.ts';
import { excludedIn } from '../requirement/requirement.ts';
import type { Remark } from './ad.ts';
import { withoutNamedWork, withPeoplesJoined } from './peoples.ts';
import { characteristicAskedBy } from './personal-wishes.ts';

interface Characteristic {
  name: string;
  instead: string;
  patterns: RegExp[];
}

/** What follows a number that is not an age: "under 30 days", "over 40 clients". */
const AS_AGE = '(?= ?(?:$|[,.;)!]|years? old|years of age|y/?o\\b|(?:and|or|only|with|who|preferred|please)\\b))';
const PERSON = '(?:candidates?|applicants?|person|people|staff|workers?|professionals?|individuals?|graduates?)';
/** Wording that demands a quality of the applicant, as opposed to naming the people whom the job serves. */
function demanded(quality: string): RegExp {
  const asked = `(?:^|\\b(?:must be|should be|be an?|preferably|ideally|prefer|only|no|seeking|looking for|needs?) )(?:an? )?`;
  const ending = `(?: ?$|[,.;]| (?:only|preferred|required|and|or|with|who|${PERSON})\\b)`;
  return new RegExp(
    `${asked}(?:${quality})${ending}|\\b(?:${quality}) (?:only\\b|preferred|candidates?|applicants?)`,
    'i',
  );
}

/** A form's line, as on boards in the Gulf: "Nationality: Indian". "Gender: any" asks for nothing. */
function labelled(label: string, value = '\\w'): RegExp {
  return new RegExp(
    `^(?:preferred )?(?:${label}) ?[:(-] ?(?!any|all|both|either|open|no\\b|not |n/a|male ?(?:/|or|and) ?female)${value}`,
    'i',
  );
}

/** The people whom a job serves may be of any age: "patients over 65", "children aged 5 to 11". */
const SERVED =
  /\b(?:patients?|clients?|residents?|children|kids|students?|pupils?|adults|youth|customers?|learners?|teams?|class(?:es)?|groups?|caseloads?|staff|budgets?|speeds?)(?: \w+){0,2} (?:aged?s?|under|over|between|younger than|older than) \d[\d -]*/gi;
/** A promise not to discriminate names every characteristic. */
const FAIRNESS =
  /regardless of|without regard|discriminat|equal (?:employment )?opportunit|encouraged to apply|protected (?:by|veteran|class|status)/i;

const NARROWED = /(?<=\bno (?:\w+ )?(?:\w+s|women|men)) (?:with|who|of|that|in) (?!.*\b(?:no|or|and)\b).*/i;

const CHARACTERISTICS: Characteristic[] = [
  {
    name: 'age',
    instead: 'Name the skills or the level of the job instead, such as "entry level".',
    patterns: [
      // "under 30", "over 40"; a legal minimum such as "over 18" or "over 21" passes.
      new RegExp(
        `\\b(?:under|below|younger than|no older than|not older than|not over) (?:the age of |age )?[1-6]\\d${AS_AGE}`,
        'i',
      ),
      new RegExp(`\\b(?:over|above|older than|at least) (?:the age of |age )?(?:2[6-9]|[3-6]\\d)${AS_AGE}`, 'i'),
      // "25-35 yrs", "below 35 years": nobody asks for so much experience without saying so.
      /(?:\b(?:1[89]|[2-4]\d) ?(?:-|to|and) ?[2-6]\d|\b(?:under|below|not? more than|less than|up to|max\w*) (?:2[5-9]|[3-6]\d)) ?(?:years|yrs)(?: of age| old)?(?= ?(?:$|[,.;)]|only|by |as (?:at|of|on) ))/i,
      /\b(?:2[2-9]|[3-6]\d) years (?:and|or) (?:above|over|older|below|under)\W*$/i,
      /\bage\b(?! of the| group| range of)\D{0,15}\b(?:2[2-9]|[3-6]\d)\b|\bnot be (?:above|over|more than|older than) [2-6]\d(?! ?(?:days|miles|km|min))/i,
      /\b(?:close to|near(?:ing)?|approaching) retirement/i,
      // "aged 25-35", "25 to 35 years old", "maximum age"
      /\b(?:aged?:? (?:between |range |from )?\d\d ?(?:-|to|and) ?\d\d|\d\d ?(?:-|to|and) ?\d\d years? (?:old|of age))/i,
      /\b(?:max(?:imum)? age|age limit|born (?:after|before|in|between) \d{4}|in (?:their|your|his|her) (?:early |mid |late )?(?:[2-6]0'?s|twenties|thirties|forties))/i,
      /\b(?:(?:recent|fresh) (?:college |university )?grad(?:uate)?s?\b|graduated (?:after|since|within)|digital natives?|youthful)/i,
      /\byoung(?:,| and| &)? (?:energetic|dynamic|hungry|ambitious|vibrant|enthusiastic|motivated|team|blood|man|woman|lady|professional\b|person\b|graduate)/i,
      /\b(?:needs?|seeking|looking for|hiring|wants?) an? young (?!people|person's|adults?|carers?|offenders?)/i,
      // A ceiling on experience is a ceiling on age.
      /\b(?:no more than|not more than|max(?:imum)?(?: of)?) \w+ (?:years?|yrs)'?(?: of)?(?: \w+)? experience/i,
      labelled('age(?: range| limit)?', '.{0,20}\\b(?:2[2-9]|[3-6]\\d)\\b'),
      demanded('young|younger|mature|millennials?|gen z|retirees?'),
    ],
  },
  {
    name: 'national origin',
    instead: 'Ask for the level of language, such as "fluent in English", or for the right to work.',
    patterns: [
      /\b(?:native(?:[- ]\w+)?[- ]speak(?:er|ing)s?|mother tongue|(?:as (?:a|their|your)|is (?:their|your)) (?:first|native) language)/i,
      labelled('nationalit(?:y|ies)'),
      // "Filipino nationals preferred"
      /^(?:only |preferably |must be (?:an? |of )?)?(?!any |all )[\w/]+(?: or \w+)? national(?:s|ity)(?: (?:only|(?:is |are )?(?:preferred|required))\b|\.?$)/i,
      /\bnative (?:english|spanish|french|german|italian|dutch|polish|portuguese|arabic|mandarin|japanese)\b/i,
      /\b(?:(?:no|without an?|neutral|american|british) (?:foreign |strong |heavy )?accent|(?:us|uk|american|british|locally)[- ]born|born in the|no (?:foreigners|immigrants))/i,
    ],
  },
  {
    name: 'sex or gender',
    instead: 'Describe the work, and leave it open to anyone who can do it.',
    patterns: [
      labelled('gender|sex'),
      // A least height keeps out far more women than men.
      /^(?:min(?:imum|\.)? )?height\b\D{0,20}\d/i,
      demanded('males?|females?|m[ae]n|wom[ae]n|lad(?:y|ies)|gentlem[ae]n|girls?|guys?'),
      /(?:^|\b(?:an?|\d|seeking|hiring|needs?|required?|wanted|urgent|for):? )(?:(?:fe)?male|lady) (?!and |or |patient|client|resident|student|health|repro|fertil|athlete|connector)\w/i,
    ],
  },
  {
    name: 'race or ethnicity',
    instead: 'Name the skill or the language that the work needs.',
    patterns: [
      demanded('whites?|blacks?|caucasians?|asians?|hispanics?|latin[oa]s?|african[- ]americans?|indians?'),
      /\b(?:ee|aa|bee) (?:candidates?|applicants?)/i,
    ],
  },
  {
    name: 'religion',
    instead: 'Name the knowledge or the working days that the job needs.',
    patterns: [
      labelled('religion'),
      demanded(
        '(?:practi[cs]ing |devout )?(?:christian|catholic|muslim|jewish|hindu|sikh|atheist)s?|church-?go(?:er|ing)',
      ),
    ],
  },
  {
    name: 'pregnancy or family status',
    instead: 'State the hours or the travel that the job needs.',
    patterns: [
      demanded('single|married|unmarried|childless|pregnant|mothers?'),
      /\b(?:not (?:be )?(?:pregnant|married)|(?:no|without|not have|(?:no ?one|nobody) with) (?:young |small )?(?:children|kids|dependents|dependants|family commitments)|marital status|(?:plan\w*|intend\w*) (?:to have|on having|to start) (?:children|kids|a family))/i,
    ],
  },
  {
    name: 'disability or health',
    instead: 'Name the task itself, which a person may do with or without adjustments.',
    patterns: [
      /\b(?:able-? ?bodied|(?:no|without|free (?:of|from)) (?:any )?(?:history of )?(?:physical |mental |chronic )?(?:disabilit|illness|health (?:problem|issue|condition)|medical condition)|not (?:be )?disabled|in (?:good|perfect|excellent) (?:physical )?health\b)/i,
      demanded('healthy'),
    ],
  },
  {
    name: 'appearance',
    instead: 'State the dress code, if the job has one.',
    patterns: [
      /\b(?:good[- ]looking|fair[- ](?:skinned|complexion))/i,
      demanded('attractive|pretty|beautiful|handsome|slim|tall'),
    ],
  },
  {
    name: 'sexual orientation',
    instead: 'Describe the work, and leave it open to anyone who can do it.',
    patterns: [demanded('straight|heterosexual|gay|lesbian')],
  },
];

function characteristicExcludedBy(text: string): string | undefined {
  // Whatever narrows them, "no mothers with small children" turns mothers away.
  const refusal = text
    .replace(NARROWED, '')
    .split('; ')
    .find((part) => kindOf(part) === 'exclusion');
  if (!refusal) return undefined;
  return excludedIn(parseRequirement(refusal)).find((whom) => whom.kind === 'protected')?.characteristic;
}

/** Why a wording may not be used to rank people, with a lawful alternative; null when nothing speaks against it. */
export function protectedWording(text: string): Remark | null {
  const plain = withoutNamedWork(text)
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(SERVED, '')
    .trim();
  if (FAIRNESS.test(plain) && plain.includes(' ') && !/\bonly\b/i.test(plain) && plain.length > 30) return null;
  const named = characteristicExcludedBy(plain) ?? characteristicAskedBy(plain);
  const found =
    CHARACTERISTICS.find(({ patterns }) => patterns.some((pattern) => pattern.test(plain))) ??
    CHARACTERISTICS.find(({ name }) => name === named);
  return found
    ? { sentence: text, reason: `This points at ${found.name}, so it is never scored. ${found.instead}` }
    : null;
}

/** Keeps a wish for several peoples in one piece, so that none of them is left over to be read as a language. */
export function withWishWhole(text: string): string {
  const joined = withPeoplesJoined(text);
  return joined !== text && protectedWording(text) && protectedWording(joined) ? joined : text;
}
