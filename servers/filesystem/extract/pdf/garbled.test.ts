import { expect, test } from 'vitest';
import { hasSpoiltWords, isGarbled } from './garbled.ts';

const PROSE = 'Registered nurse with ten years of experience in intensive care and emergency medicine. ';
const shifted = (by) => PROSE.replace(/\S/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));

test.each([shifted(-29), shifted(-60), shifted(130), shifted(0xe000), '\ufffd'.repeat(60)])('%j is garbled', (text) => {
  expect(isGarbled(text)).toBe(true);
});

test.each([
  PROSE,
  'Sold in India on credit, in Kenya on terms and in Ghana on commission, for a national federation',
  '5years in R&D, 2years in O&M and 6months of C# in the 1990s, at https://example.com/portfolio/residentialinteriorsandgardens',
  'Skills .................................. C#, C++, SQL, HTML, CSS, PHP, AWS, GCP, SSH, DNS, TCP/IP, VPN, XML',
  'Медицинская сестра с десятилетним опытом работы в отделении интенсивной терапии',
  'Zdravotní sestra s desetiletou praxí na jednotce intenzivní péče v Českých Budějovicích',
  '拥有十年重症监护经验的注册护士，熟悉急诊医学、伤口护理和病房管理，曾带教多名实习护士并负责夜班工作。',
  '2019 - 2021 | +44 113 496 0142 | 2015 - 2019 | 01/2012 - 06/2015 | GPA 3.8/4.0',
])('%j is not', (text) => {
  expect(isGarbled(text) || hasSpoiltWords(text)).toBe(false);
});

test.each([
  ['lost spaces', `${PROSE.replaceAll(' ', '')}\n`.repeat(2)],
  ['lost ligatures', 'A certi ed and quali ed clerk in a busy o ce'],
  ['ligatures given as other letters', 'EducaƟon, NaƟonality and acƟviƟes'],
  ['a lost "ti"', 'Educa on, communica on and organisa on'],
  ['a few wrong capitals', 'Skills: &ython, %erraform, 8rafana, &ostgres. EDUCA%ION in 201z'],
])('text with %s is spoilt', (_, text) => {
  expect(hasSpoiltWords(text)).toBe(true);
});
