import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../common/identity/fingerprint.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { groupByWriter } from './grouping.ts';

const prose = (subject: string, length = 120) => Array.from({ length }, (_, at) => `${subject}${at}`).join(' ');

/** A resume as it was read, rightly or not. Resumes of one `career` share a role and most of their words. */
function read(
  name: string | null,
  contacts: string[],
  career = 'nurse',
  more = prose(wordsOf(`${name} ${contacts}`).join(''), 25),
) {
  const roles = [{ title: career, employer: `${career} Ltd`, start: '2019-03' }];
  const fingerprint = fingerprintOf(`${prose(career)} ${more}`, roles);
  return { names: [wordsOf(name ?? '')], contacts, fingerprint, sameAs: null, fixed: null };
}

function peopleAmong(resumes) {
  const numbered = resumes.map((resume, at) => ({ ...resume, hash: String(at) }));
  return groupByWriter(numbered, new Set()).length;
}

const [ANA, OTHER, AGENCY, REFEREE] = ['ana', 'r77', 'cvs', 'gwen.adair'].map((mailbox) => `${mailbox}@example.com`);
const PHONE = '700900123';

function electricianAt(employer: string | null, email: string) {
  const roles = [{ title: 'Electrician', employer, start: '2019-01' }];
  return { ...read('Ana Ruiz', [email, PHONE]), fingerprint: fingerprintOf(`${prose('wire')} ${email}`, roles) };
}

test.each([
  ['a newer resume', 1, [read('Ana Ruiz', [OTHER]), read('RUIZ, Ana M.', [OTHER, PHONE])]],
  ['a new address', 1, [read('Ana Ruiz', [ANA, PHONE]), read('Ana Ruiz', [OTHER, PHONE])]],
  ['a second career, at an address named after her', 1, [read('Ana Ruiz', [ANA]), read('Ana Ruiz', [ANA], 'cook')]],
  [
    'an address that shortens the name',
    1,
    ['nurse', 'cook'].map((each) => read('Christopher Ek', ['chris7@example.com'], each)),
  ],
  ['one text, with no name or contact', 1, [read(null, []), read(null, [])]],
  ['one text, with its name misread once', 1, [read('Ana Ruiz', [], 'nurse', ''), read('Leeds', [], 'nurse', '')]],
  ['one text in two formats, with no name', 1, [read(null, [ANA], 'nurse', 'x'), read(null, [ANA], 'nurse', 'y')]],
  [
    'a friend’s copy, with no name',
    2,
    [read(null, [ANA, PHONE], 'nurse', 'x'), read(null, [OTHER, PHONE], 'nurse', 'y')],
  ],
  ['namesakes', 2, [read('Ana Ruiz', [ANA]), read('Ana Ruiz', [OTHER])]],
  ['namesakes with one agency’s phone', 2, [read('Ana Ruiz', [ANA, PHONE]), read('Ana Ruiz', [OTHER, PHONE], 'cook')]],
  ['namesakes of one trade, at two firms', 2, [electricianAt('Volta', ANA), electricianAt('Ohm', OTHER)]],
  ['namesakes of one trade, whose firms were not read', 2, [electricianAt(null, ANA), electricianAt(null, OTHER)]],
  ['a new address, at one firm', 1, [electricianAt('Volta', ANA), electricianAt('Volta', OTHER)]],
  ['like names with one phone', 2, [read('Omar Bilal Khan', [PHONE]), read('Omar Imran Khan', [PHONE])]],
  ['a shared middle name', 2, [read('Ravi Kumar', [PHONE]), read('Ravi Kumar Sethi', [PHONE])]],
  ['a letterhead read as the writer', 2, ['nurse', 'cook'].map((career) => read('Harlow Finch', [AGENCY], career))],
  ['a consultant read as the writer', 3, ['nurse', 'cook', 'clerk'].map((each) => read('Gwen Adair', [REFEREE], each))],
  ['colleagues’ referee read as the writer', 2, [ANA, OTHER].map((own) => read('Gwen Adair', [own, REFEREE]))],
  [
    'a placeholder address that a third name has too',
    3,
    [read('Ana Ruiz', [AGENCY]), read('Ruiz Ana', [AGENCY]), read('Tom Okafor', [AGENCY])],
  ],
  [
    'an own address beside an agency’s phone',
    2,
    [read('Ana Ruiz', [ANA, PHONE]), read('Ruiz Ana', [ANA, PHONE]), read('Tom Okafor', [PHONE])],
  ],
  [
    'a nameless resume between two names',
    2,
    ['Ana Ruiz', null, 'Eva Ruiz'].map((name) => read(name, [PHONE], 'nurse', name ?? '')),
  ],
])('%s: %i', (_, people, resumes) => {
  expect([peopleAmong(resumes), peopleAmong(resumes.toReversed())]).toEqual([people, people]);
});
