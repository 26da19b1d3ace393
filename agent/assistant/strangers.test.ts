import { expect, it } from 'vitest';
import { createStrangerMask } from './strangers.ts';

const mask = createStrangerMask('Site Engineer at Vandelay Kramerica').inText;
const masked = (text: string) => mask(text).replace(/█+/g, '█');

it.each([
  ['Ask Priya Raman about the night shift', 'Ask █ about the night shift'],
  ['the manager is John Smith', 'the manager is █'],
  ['Giedrius wants two more welders', '█ wants two more welders'],
  ['is this what Oluwaseun’s team needs?', 'is this what █’s team needs?'],
  ['spoke to Nkechi on Monday', 'spoke to █ on Monday'],
  ['a reference from Dr. Okonkwo', 'a reference from Dr. █'],
  ['feedback from Priya Raman', 'feedback from █'],
  ['referred by Zsofia Horvath-Nagy', 'referred by █'],
])('hides the name in "%s"', (text, sent) => {
  expect(masked(text)).toBe(sent);
});

it.each([
  'who worked at Kaiser Permanente?',
  'search for Balfour Beatty',
  'who lives in Milton Keynes',
  'who has Procore or Bluebeam?',
  'Python is a must-have',
  'May is too late. Will anybody start sooner?',
  'show the top five for Vandelay Kramerica',
  'Compare C-1 and C-2 for the Senior Staff Nurse job',
])('leaves "%s" as it is', (text) => {
  expect(mask(text)).toBe(text);
});
