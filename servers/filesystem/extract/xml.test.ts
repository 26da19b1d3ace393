import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { UserError } from '../../../common/errors.ts';
import { docxOf, fixture, zipOf } from '../../../test-scenarios/support/documents.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { limitsFrom } from '../limits.ts';
import { createExtractor } from './document.ts';
import { parseXml } from './xml.ts';

test.each([
  ['an entity of its own', '<!DOCTYPE a [<!ENTITY e "laugh">]><a>&e;</a>'],
  ['endless nesting', `${'<a>'.repeat(10_000)}${'</a>'.repeat(10_000)}`],
])('XML with %s is refused', (_, source) => {
  expect(() => parseXml(source)).toThrow();
});

test.each([
  ['docx', 'word/document.xml'],
  ['odt', 'content.xml'],
])('a %s file with damaged XML gives text or a reason', async (format, part) => {
  const parts = unzipSync(fixture(`formats/ward-sister.${format}`));
  const path = join(scratchFolder(), 'cv');
  const extract = createExtractor();
  const pieces = ['<', '&', '"', '</w:p>', '<w:tr/>', '<text:s text:c="999999999"/>', '<__proto__/>', '\0'];
  await fc.assert(
    fc.asyncProperty(mutationsOf([strFromU8(parts[part])], pieces), async (source) => {
      writeFileSync(path, zipOf({ ...parts, [part]: source }));
      const result = await extract(path, { ocr: false, limits: limitsFrom({}) }).catch((error) => error);
      if (result instanceof UserError) expect(['CORRUPT_FILE', 'NO_TEXT']).toContain(result.code);
      else expect(result.text.length).toBeLessThan(source.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['w:tbl', '<w:tr><w:tc><w:p><w:t>a</w:t></w:p></w:tc></w:tr>'],
  ['w:p', '<w:r><w:rPr><w:vanish/></w:rPr><w:t>a</w:t></w:r>'],
])('a %s with a long run of %s is read to its end', async (parent, unit) => {
  const path = join(
    scratchFolder({ cv: docxOf(`<${parent}>${unit.repeat(20_000)}</${parent}><w:p><w:t>Nurse</w:t></w:p>`) }),
    'cv',
  );
  expect((await createExtractor()(path, { ocr: false, limits: limitsFrom({}) })).text).toMatch(/Nurse$/);
});
