/** One job seeker, and ten postings of invented employers. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../common/package.ts';

export const RESUME = packagePath('resumes', 'emeka-sorensen.txt');

const shipped = (name: string) => readFileSync(packagePath('data', 'sample-jobs', name), 'utf8');

function posting(title: string, company: string, location: string, needs: string[], closing = '') {
  const heading = `Job title: ${title}\nCompany: ${company}\nLocation: ${location}`;
  return `${heading}\n\nRequirements\n${needs.map((need) => `- ${need}`).join('\n')}\n\n${closing}\n`;
}

export const POSTINGS = {
  'react.txt': posting('React Developer', 'Quillfeather', 'Seattle, WA', [
    '3+ years of React',
    'TypeScript',
    'HTML and CSS',
    'Unit testing',
  ]),
  'vue.txt': posting('Frontend Engineer', 'Mossbank', 'Remote', ['Experience with Vue', 'TypeScript', 'REST APIs']),
  'german.txt': posting('Web Developer', 'Nordlicht', 'Remote', ['React', 'CSS', 'Fluent German is required']),
  'no-visa.txt': posting(
    'UI Developer',
    'Tern Systems',
    'Seattle, WA',
    ['React', 'Storybook', 'Web accessibility'],
    'You must be authorized to work in the United States. We cannot sponsor visas.',
  ),
  'unpaid.txt': posting(
    'Junior Web Developer',
    'Hustlewell',
    'Remote',
    ['JavaScript', 'WordPress', 'PHP'],
    'This is an unpaid position with equity.',
  ),
  'platform.txt': posting('Platform Engineer', 'Greyloch', 'Remote', ['5+ years of Go', 'Kubernetes', 'Terraform']),
  'data.txt': posting('Data Analyst', 'Pennywhistle', 'Tacoma, WA', ['SQL', 'Tableau', 'Statistics']),
  'nurse.txt': shipped('icu-nurse.txt'),
  'accountant.txt': shipped('senior-accountant.txt'),
  'warehouse.txt': shipped('warehouse-supervisor.txt'),
};
