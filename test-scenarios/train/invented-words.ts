/** What invented CVs are made of. The people, firms and schools are invented too. */

import type { Degree } from '../../common/screening.ts';

function list(entries: string): string[] {
  return entries.split(/,\s+/);
}

/** Some are ordinary words or jobs, as real names are. */
export const GIVEN_NAMES =
  list(`Oriel, Tobiah, Grace, Mark, Rose, Will, Hope, Chase, Amara, Kwabena, Ines, Zoltan, Mei Ling, Søren,
  Thandeka, Joy, Bill, Dev, Yusra, Anne-Marie, Pádraig, Noor, Hunter, May, Ximena, Lucjan, Paris, Jordan, Victoria, Bo, Mason`);
export const SURNAMES =
  list(`Quillfeather, Abernoth, Hill, Baker, Green, Young, Nurse, Price, Okwuosa, van der Melk, O'Drennan, Vasquel,
  Haldorsen, Tran, Cook, White, Field, Lindmark-Osei, McTavery, Zielak, King, Wood, al-Hadrami, Brightman, Park, Li, Lancaster, Long`);

export const RANKS = list('Senior, Junior, Assistant, Lead, Sr., Chief, Regional, Interim, Principal, Trainee');
export const TITLES =
  list(`Registered Nurse, Charge Nurse, ICU Nurse, Nurse Practitioner, CNA, Healthcare Assistant, Medical Assistant,
  Physiotherapist, Pharmacy Technician, Dental Hygienist, Caregiver, Midwife, Paramedic, Social Worker, Phlebotomist, Accountant,
  Bookkeeper, Accounts Payable Clerk, Financial Analyst, Payroll Specialist, Credit Controller, Auditor, Bank Teller, Underwriter,
  Software Engineer, Software Engineer II, Frontend Developer, Full Stack Developer, Data Scientist, DevOps Engineer, QA Analyst,
  Product Manager, Product Owner, Scrum Master, UX Designer, Database Administrator, IT Support Technician, Site Reliability Engineer,
  Warehouse Operative, Forklift Driver, Delivery Driver, Picker/Packer, Logistics Coordinator, Buyer, Inventory Controller, Dispatcher,
  Barista, Line Cook, Head Chef, Chef de Partie, Kitchen Porter, Server, Bartender, Housekeeper, Receptionist, Store Manager, Cashier,
  Sales Associate, Account Executive, Head of Marketing, Director of Operations, VP of Sales, Customer Service Representative,
  Teacher, Teaching Assistant, Lecturer, Associate Professor, Research Fellow, Postdoctoral Researcher, Librarian, Paralegal,
  Solicitor, HR Business Partner, Recruiter, Office Manager, Executive Assistant, Copywriter, Photographer, Electrician, Welder,
  Carpenter, Machine Operator, Security Guard, Police Officer, Program Analyst, Cleaner, Founder & CEO, Marketing Intern,
  Saddler, Glazier, Cooper, Shepherd, Winemaker, Stagehand, Upholsterer, Stock Controller, Staff Nurse`);
export const DEPARTMENTS = list(
  'Finance, Acute Care, Payments, Cardiology, Operations, Customer Success, Emergency Department, Sales',
);

export const SYLLABLES = list(
  'bar, ren, wick, tol, mer, dun, fel, gra, lin, ost, ver, ham, sil, cor, by, ton, ix, ara',
);
export const FIRM_NAMES =
  list(`Brannock, Velmore, Ostrava Point, Kestle, Quenby, Northwick, Silver Birch, Harrowgate, Lumora, Pine Ridge,
  Tessaly, Blue Heron, Drovik, St. Aldhelm, Marlow & Finch, Copper Kettle, Zentrio, Oakhollow, Riverside, Fairmead, Hunter & Cole,
  The Old Mill, Nimbrel, Summit, Golden Fork, Calloway, Bright Path, Ironwood, Yarrow, Greyfell`);
export const FIRM_KINDS =
  list(`Ltd, Inc., LLC, GmbH, SRL, SA, plc, LLP, Group, Foods, Logistics, Health, Medical Center, General Hospital,
  NHS Trust, Care Home, Senior Living, Software, Labs, Systems, Bank, Insurance, Primary School, School District, University,
  County Council, Hotel, Bistro, Market, Motors, Freight, Stores, Media, Consulting, Construction, Print Works, Family Clinic`);
export const TOWNS = list(
  `Bristol, York, Cardiff, Dublin, Toronto, Perth, Lagos, Nairobi, Berlin, Krakow, Manila, Remote`,
).concat([
  'Tulsa, OK',
  'Fort Wayne, IN',
  'San Jose, CA',
  'Albany, New York',
  'Norwich, England',
  'Porto, Portugal',
  'Salem, OR',
  'Elk Hollow, WI',
  'Lowell, MA',
  'Bethesda, MD',
  'Biloxi, MS',
  'Bangor, ME',
]);

export const DUTIES =
  list(`Handled up to sixty calls a day, Trained six new starters, Prepared monthly reports for the finance director,
  Stock counts and weekly ordering, Worked closely with the project manager and the client, Cut waiting times by a fifth,
  Built dashboards in Power BI and SQL, Cared for five patients a shift, Opening and closing the premises, Led the move to Salesforce,
  Reported to the Head of Operations, Responsible for budgets of $2M, Customer service and complaints, Kept records in Epic,
  Mentored two junior engineers, Shipped a booking service in React and Node.js, Planned lessons for mixed classes,
  Coached PhD students and MBA interns, Hired clerks with a bachelor's degree, Tutored high school pupils, Kept the master schedule,
  Worked as Scrum Master for two teams, Supervised the associates in the stockroom, Wrote macros in MS Excel,
  Sold shoes, Took orders, Fixed leaks, Drove vans, Wrote tenders, Ran tills, Kept bees, Baked bread, Made beds, Built sheds, Paid suppliers`);
export const DATED_ASIDES = [
  'Ran the YEARS system upgrade for the regional manager',
  'Employee of the Year YEAR',
  'In YEAR I grew the account by half',
  'Between YEAR and YEAR I doubled the takings',
  'From YEARS I was the fire warden for the floor',
];
export const SKILLS = list(
  'Microsoft Excel, Adobe Acrobat, Python, Wound Care, Team Leadership, QuickBooks, Google Analytics, Food Safety, Jira, Lean, MS Office, MS SQL Server, JD Edwards, Master Data',
);
export const DEGREES: readonly (readonly [Degree, readonly string[]])[] = [
  ['high_school', list('High School Diploma, GED, A-levels in Maths and Art, 8 GCSEs')],
  [
    'associate',
    list('Associate Degree in Business, Associate of Science, AAS Welding, HND Computing, AA in Liberal Arts'),
  ],
  [
    'bachelor',
    list(
      'BA English, BSc Biology, Bachelor of Science in Nursing, BS in Finance, BSN, B.A. Music, BEng Civil Engineering',
    ),
  ],
  [
    'master',
    list(
      "MBA, MSc Finance, MA Geography, MS in Statistics, Master of Education, Master's degree in law, Master in Design",
    ),
  ],
  ['doctorate', list('PhD Physics, Ph.D. in History, Juris Doctor, Doctor of Philosophy')],
];

/** Sections whose entries have dates and sound like jobs, and are none. */
export const OTHER_SECTIONS: readonly (readonly [heading: string, entries: readonly string[]])[] = [
  [
    'Certifications',
    [
      'Certified Public Accountant, State Board',
      'Registered Nurse, Texas',
      'First Aid Certificate',
      'AWS Solutions Architect',
    ],
  ],
  ['Memberships', ['Member, FIRM Society', 'Secretary, FIRM Rowing Club']],
  ['Volunteering', ['Volunteer, FIRM Food Bank', 'Coach, FIRM Juniors']],
  ['Grants', ['Co-Investigator, FIRM Research Fund', 'Principal Investigator, FIRM Foundation']],
  ['Professional Service', ['Editor, FIRM Review', 'Chair, Admissions Committee']],
  ['Awards', ['Manager of the Year, FIRM', "Dean's List, FIRM College"]],
  ['Projects', ['Recipe Finder, a web app', 'Route Planner']],
];

/** How one CV lays out the heading of each of its roles. DUTIES stands last unless it is placed. */
export const LAYOUTS = [
  'TITLE, EMPLOYER, DATES',
  'TITLE, EMPLOYER, TOWN, DATES',
  'TITLE, EMPLOYER\nDATES',
  'TITLE, EMPLOYER (DATES)',
  'TITLE, EMPLOYER\tDATES',
  'EMPLOYER, TITLE, DATES',
  'EMPLOYER – TITLE (DATES)',
  'EMPLOYER - TITLE\tDATES',
  'TITLE — EMPLOYER, TOWN\nDATES',
  'TITLE at EMPLOYER\tDATES',
  'TITLE at EMPLOYER, TOWN (DATES)',
  'TITLE @ EMPLOYER\nDATES',
  'DATES: TITLE, EMPLOYER, TOWN',
  'DATES\tTITLE, EMPLOYER',
  'DATES TITLE, EMPLOYER',
  'DATES\tTITLE\tEMPLOYER',
  'TITLE | EMPLOYER | TOWN | DATES',
  'EMPLOYER | TITLE | DATES',
  'TITLE\nEMPLOYER | TOWN | DATES',
  'TITLE\nEMPLOYER\nDATES',
  'EMPLOYER\nTITLE\nDATES',
  'EMPLOYER\nTITLE\nDATES (2 years 4 months)\nTOWN',
  'DATES\nTITLE\nEMPLOYER',
  'DATES\nEMPLOYER, TOWN\nTITLE',
  'TITLE\nDATES\nEMPLOYER',
  'EMPLOYER\tTOWN\nTITLE\tDATES',
  'TITLE\tDATES\nEMPLOYER\tTOWN',
  'EMPLOYER, TOWN\tDATES\nTITLE',
  'DATES\tEMPLOYER\nTITLE',
  'TITLE\nEMPLOYER · Full-time\nDATES · 1 yr 8 mos\nTOWN',
  'TITLE\nEMPLOYER-TOWN\nDATES',
  'TITLE\nEMPLOYER - TOWN\nDATES',
  'TITLE EMPLOYER DATES',
  'DATES TOWN\nTITLE EMPLOYER',
  '### TITLE — EMPLOYER\n*DATES*',
  '**TITLE**, EMPLOYER _DATES_',
  '| DATES | TITLE | EMPLOYER |',
  '• TITLE, EMPLOYER, DATES',
  'Employer: EMPLOYER\nJob title: TITLE\nDates: DATES',
  'I worked as a TITLE at EMPLOYER from DATES.',
  'From DATES I was a TITLE at EMPLOYER.',
  'DATES: I have been a TITLE with EMPLOYER.',
  'DATES TITLE (part-time), EMPLOYER',
  'TITLE (Weekends), EMPLOYER, DATES',
  'TITLE\nDATES\nEMPLOYER, TOWN',
  'EMPLOYER\nDATES\nTITLE',
  'EMPLOYER\n40 Quarry Road\nTOWN\n\nDATES\nSalary: 52,000.00 USD Per Year\nHours per week: 40\nSeries: 0343 Pay Plan: GS Grade: 9\nTITLE\nDuties, Accomplishments and Related Skills:\nDUTIES\nSupervisor: PERSON (202-555-0142)\nOkay to contact this Supervisor: Yes',
  'Dates\tDATES\nOccupation or position held\tTITLE\nMain activities and responsibilities\nDUTIES\nName and address of employer\tEMPLOYER, TOWN\nType of business or sector\tServices',
  'TITLE, EMPLOYER',
  'TITLE at EMPLOYER',
];
/** Tables, whose head stands once. */
export const TABLES = [
  ['Company\tDesignation\tDuration', 'EMPLOYER\tTITLE\tDATES'],
  ['Period\tPosition\tOrganization\tLocation', 'DATES\tTITLE\tEMPLOYER\tTOWN'],
  ['Job Title\tEmployer\tDates', 'TITLE\tEMPLOYER\tDATES'],
] as const;
/** Promotions: the employer stands once, above its roles. */
export const SHARED_LAYOUTS = [
  ['EMPLOYER, TOWN', 'TITLE (DATES)'],
  ['EMPLOYER\tTOWN', 'TITLE\tDATES'],
  ['EMPLOYER', 'TITLE, DATES'],
  ['EMPLOYER\tWHOLE', 'TITLE\tDATES'],
  ['EMPLOYER\n5 years 3 months', 'TITLE\nDATES (2 years 1 month)\nTOWN'],
] as const;
