import { expect, test } from 'vitest';
import { plainDocument } from '../../../../common/document.ts';
import { readProfile } from '../read-profile.ts';

const BODY = '\nExperience\nBuyer, Tarn Ltd, 2019 - 2022';

test.each([
  ['Odile Marsh', 'Odile Marsh'],
  ['ODILE MARSH\nSENIOR BUYER', 'Odile Marsh'],
  ['odile marsh\nbuyer', 'Odile Marsh'],
  ['# Odile Marsh', 'Odile Marsh'],
  ['ODILE\nMARSH\nBuyer', 'Odile Marsh'],
  ['O D I L E   M A R S H', 'Odile Marsh'],
  ['MARSH, Odile', 'Odile MARSH'],
  ['Dr. Odile Q. Marsh, PhD', 'Odile Q. Marsh'],
  ['Odile Marsh RN BSN', 'Odile Marsh'],
  ['Odile Marsh (she/her)', 'Odile Marsh'],
  ['Odile Marsh | Buyer | 555-201-0145', 'Odile Marsh'],
  ['Odile Marsh om@example.com', 'Odile Marsh'],
  ['Odile Marsh Senior Buyer\nomarsh@example.com', 'Odile Marsh'],
  ['Curriculum Vitae\nOdile Marsh', 'Odile Marsh'],
  ['my name is odile marsh', 'Odile Marsh'],
  ['Confidential\nCandidate: Odile Marsh', 'Odile Marsh'],
  ['Resume of Odile Marsh', 'Odile Marsh'],
  ['Senior Buyer\nOdile Marsh\nom@example.com', 'Odile Marsh'],
  ['PERSONAL DETAILS\nName: Odile Marsh', 'Odile Marsh'],
  ['CONTACT\nodile.marsh@example.com\nSan Marcos, TX\nSKILLS\nAdobe Photoshop\nOdile Marsh', 'Odile Marsh'],
  ['CONTACT\nhello@example.com\nSKILLS\nExcel\nSAP\nOdile Marsh\nSenior Buyer', 'Odile Marsh'],
  ["Siobhán O'Neill-van der Berg", "Siobhán O'Neill-van der Berg"],
  ['María de los Ángeles Ruiz', 'María de los Ángeles Ruiz'],
  ['Nguyễn Thị Minh An', 'Nguyễn Thị Minh An'],
  ['Wulandari\nw@example.com', 'Wulandari'],
  ['O Marshwood\nMob. +974 5550 0145', 'O Marshwood'],
  ['Grace Nurse', 'Grace Nurse'],
  ['Mason Cook', 'Mason Cook'],
  ['Dev Patel', 'Dev Patel'],
  ['Julia Child\njc@example.com', 'Julia Child'],
  ['LINE COOK', null],
  ['Registered Nurse', null],
  ['BUSINESS DEVELOPMENT', null],
  ['Hydrologist\nh@example.com', null],
])('%j names %j', (top, name) => {
  expect(readProfile(plainDocument(top + BODY)).name).toBe(name);
});

test("a referee's name and contacts are not the person's", () => {
  const profile = readProfile(
    plainDocument(
      `Odile Marsh\nhello@example.com${BODY}\nReferences\nIvo Prendle\nivo.prendle@example.com\n(555) 201-0145`,
    ),
  );
  expect(profile).toMatchObject({ name: 'Odile Marsh', emails: ['hello@example.com'], phones: [] });
});
