/** Short resumes of invented people, and an ad that tells them apart. */

export const WELDER_AD = `Pipe Welder

Requirements:
- At least 3 years of welding experience
- TIG welding
- Blueprint reading

Nice to have:
- Forklift certification
`;

export function resumeOf(
  name: string,
  { title = 'Pipe Welder', since = 'March 2016', work = [] as string[], email = '' } = {},
) {
  const address =
    email ||
    `${name
      .toLowerCase()
      .normalize('NFKD')
      .replace(/[^a-z]+/g, '.')}@example.com`;
  return [
    name,
    address,
    '',
    'Experience',
    `${title}, Harbour Fabrication, ${since} - Present`,
    ...work.map((line) => `- ${line}`),
    '',
    'Education',
    'High School Diploma, Eastfield High School, 2012',
    '',
  ].join('\n');
}

export function coverLetterOf(name: string) {
  return `Dear Hiring Manager,

I am writing to apply for the position of pipe welder. I believe that I would be a good fit for your team, and I have
enclosed my resume. Thank you for your consideration. I look forward to hearing from you.

Sincerely,
${name}`;
}

export const STRONG = ['TIG welding of stainless pipe for dairy plants.', 'Blueprint reading and fit-up of spools.'];

/** Best first. */
export const WELDERS = {
  'ottoline.txt': resumeOf('Ottoline Quarrington', { work: [...STRONG, 'Hold a forklift certification.'] }),
  'lukasz.txt': resumeOf('Łukasz Brändström', { email: 'lukasz.b@example.com', work: STRONG }),
  'perpetua.txt': resumeOf('Perpetua Vandersloot', { title: 'Welder', work: ['MIG welding of trailer frames.'] }),
  'barnaby.txt': resumeOf('Barnaby Oyelowo', { title: 'Pastry Chef', work: ['Laminated dough for a hotel.'] }),
};

export const WELDER_NAMES = ['Ottoline Quarrington', 'Łukasz Brändström', 'Perpetua Vandersloot', 'Barnaby Oyelowo'];
