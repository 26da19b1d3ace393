import { expect, it } from 'vitest';
import { languageOf, readableLanguageOf } from './detect.ts';

it.each([
  [
    'de',
    'Erika Beispiel\nBerufserfahrung\nSoftware Engineer bei der Beispiel GmbH, München\nEntwicklung und Betrieb von Diensten für die Abrechnung mit Java',
  ],
  [
    'es',
    'Ana Ejemplo\nExperiencia laboral\nEnfermera en el hospital de la ciudad, con atención a los pacientes de urgencias',
  ],
  [
    'pl',
    'Jan Przykładowy\nDoświadczenie zawodowe\nGłówny księgowy, prowadzenie ksiąg rachunkowych, sporządzanie sprawozdań',
  ],
  ['ar', 'الخبرة العملية محاسب في شركة تجارية إعداد التقارير المالية الشهرية Excel SAP'],
])('names %s, and knows that it cannot read it', async (language, text) => {
  expect([readableLanguageOf(text), await languageOf(text)]).toEqual([null, language]);
});

it.each([
  'Welder\nTIG, MIG',
  'María José de la Cruz\nNurse, Hôpital Saint-Éloi\nCared for patients in the recovery room',
  `CLIENTS\n${'Sample Motors\nExample Cola\nAcme Denim\n'.repeat(30)}`,
  'Accountant with five years of experience in audit and monthly reports\nمحاسب خبرة خمس سنوات في التدقيق',
  '',
])('reads English that is terse, full of names or beside a translation: %#', (text) => {
  expect(readableLanguageOf(text)).toBe('en');
});
