import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../test-scenarios/support/documents.ts';
import { emlOf, mboxOf, msgOf } from '../../../test-scenarios/support/inbox.ts';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { formatOf } from '../format.ts';
import { openMessage } from './mail.ts';
import { messagesIn } from './mailbox.ts';

const ANA = 'Ana Ruiz <ana@example.com>';
const HAL = 'Hal Brandt <hal@example.org>';
const CV = { 'cv.txt': 'Ana Ruiz, welder' };

async function opened(bytes: Buffer) {
  const deliveries = await openMessage(bytes, await formatOf(bytes, 'saved'));
  return deliveries.map(({ origin, text, files, notes }) => ({
    ...origin,
    text,
    notes,
    files: files.map(({ name }) => name),
  }));
}

function pngOf(width: number, height: number) {
  const png = Buffer.from(fixture('formats/ward-sister.png').subarray(0, 100));
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test.each([
  [
    'Gmail',
    'Fwd: Welder',
    '---------- Forwarded message ---------\nFrom: Ana Ruiz <ana@example.com>\nDate: Mon, Nov 23, 2026 at 9:12\u202fAM\nSubject: Welder\nTo: <hal@example.org>\n\n\nHello.',
  ],
  [
    'Outlook',
    '[EXTERNAL] FW: Welder',
    '________________________________\nFrom: Ana Ruiz <ana@example.com<mailto:ana@example.com>>\nSent: 23 November 2026 09:12\nTo: Hal\nSubject: Welder\n\nHello.\n[cid:image001.png@01DA]',
  ],
  [
    'an older Outlook',
    'FW: Welder',
    '-----Original Message-----\nFrom: Ana Ruiz [mailto:ana@example.com]\nSent: Monday, November 23, 2026 9:12 AM\nSubject: Welder\n\nHello.',
  ],
  [
    'a German Outlook',
    'WG: Welder',
    'Von: Ana Ruiz <ana@example.com>\nGesendet: Montag, 23. November 2026 09:12\nAn: Hal\nBetreff: Welder\n\nHello.',
  ],
  [
    'Apple Mail',
    'One for you',
    'Begin forwarded message:\n\n> From: "Ana Ruiz" <ana@example.com>\n> Subject: Welder\n> Date: 23 November 2026 at 09:12:00 GMT\n> \n> Hello.',
  ],
  [
    'Thunderbird',
    'Fwd: Welder',
    '-------- Forwarded Message --------\nSubject: \tWelder\nDate: \tMon, 23 Nov 2026 09:12:00 +0000\nFrom: \tAna Ruiz <ana@example.com>\n\nHello.',
  ],
  [
    'two colleagues in turn',
    'FW: FW: Welder',
    'From: Bo <bo@example.org>\nSent: 25 November 2026\nSubject: FW: Welder\n\nSee below.\n\nFrom: Ana Ruiz <ana@example.com>\nSent: 23 November 2026\nSubject: Welder\n\nHello.',
  ],
])('a message forwarded by %s is from the applicant', async (_, subject, quoted) => {
  const message = { from: HAL, subject, text: `Worth a call?\n\nHal\n\n${quoted}`, attachments: CV };
  const expected = {
    sender: 'Ana Ruiz',
    address: 'ana@example.com',
    day: '2026-11-23',
    subject: 'Welder',
    text: 'Hello.',
  };
  for (const saved of [await emlOf(message), msgOf(message)]) {
    const deliveries = await opened(saved);
    expect(deliveries).toMatchObject([{ ...expected, forwarded_by: 'Hal Brandt', files: ['cv.txt'] }]);
    expect(deliveries[0].notes[0]).toMatchObject({ origin: { sender: 'Hal Brandt' }, text: 'Worth a call?\n\nHal' });
  }
});

test.each([
  'On Mon, Nov 23, 2026 at 9:12 AM Hal Brandt <hal@example.org>\nwrote:\n> Please send your CV.',
  '________________________________\nFrom: Hal Brandt <hal@example.org>\nSent: 23 November 2026\nSubject: Welder\n\nPlease send your CV.',
])('a reply is from whoever replied, without what they quote', async (quoted) => {
  const saved = await emlOf({ from: ANA, subject: 'RE: Welder', text: `Here it is.\n\n${quoted}`, attachments: CV });
  expect(await opened(saved)).toMatchObject([{ sender: 'Ana Ruiz', forwarded_by: null, text: 'Here it is.' }]);
});

test('each attached message is an application of its own', async () => {
  const attachments = {
    'one.eml': await emlOf({ from: ANA, html: '<p>Hello, <b>Hal</b>.</p>', attachments: CV }),
    'two.msg': msgOf({
      from: 'Łucja Żak <lz@example.com>',
      attachments: { 'życiorys.doc': fixture('formats/ward-sister.doc') },
    }),
  };
  expect(await opened(await emlOf({ from: HAL, text: 'Two for you.', attachments }))).toMatchObject([
    { sender: 'Ana Ruiz', forwarded_by: 'Hal Brandt', text: 'Hello, Hal.', files: ['cv.txt'] },
    { sender: 'Łucja Żak', forwarded_by: 'Hal Brandt', files: ['życiorys.doc'] },
  ]);
});

test.each([
  ['apply@indeedemail.com', 'Indeed'],
  ['jobs-listings@e.linkedin.com', 'LinkedIn'],
  ['applications@reed.co.uk', 'Reed'],
  ['reed@example.com', null],
  ['ana@reed.example.com', null],
])('%s is of the job board %s', async (from, board) => {
  expect(await opened(await emlOf({ from }))).toMatchObject([{ board }]);
});

test.each([
  ['a logo among the words', { embedded: { 'image001.png': pngOf(180, 60) } }, []],
  ['a large square one', { embedded: { 'image001.png': pngOf(1200, 1200) } }, []],
  ['a logo that forwarding made a file', { attachments: { 'image001.png': pngOf(600, 150) } }, []],
  [
    'a page beside a letter',
    { attachments: { 'letter.txt': 'Dear Hal' }, embedded: { 'image002.png': pngOf(900, 1200) } },
    ['image002.png', 'letter.txt'],
  ],
  ['a signed page', { attachments: { 'CV with signature.png': pngOf(900, 1200) } }, ['CV with signature.png']],
  ['a large logo as a file', { attachments: { 'logo.png': pngOf(1200, 1200) } }, []],
  ['a card and a signature', { attachments: { 'ana.vcf': 'BEGIN:VCARD', 'smime.p7s': 'x', ...CV } }, ['cv.txt']],
  ['a photographed resume', { embedded: { 'IMG_1.jpg': fixture('formats/ward-sister.jpg') } }, ['IMG_1.jpg']],
  ['a scan', { attachments: { 'scan.png': fixture('formats/ward-sister.png') } }, ['scan.png']],
])('of a message with %s, only what can be a resume is kept', async (_, parts, files) => {
  expect(await opened(await emlOf({ from: ANA, ...parts }))).toMatchObject([{ files }]);
});

test.each([
  [
    'Apple Mail’s own file',
    '1.emlx',
    '52        \nFrom: ana@example.com\nMessage-ID: <1@example.com>\n\nHi<?xml',
    'eml',
  ],
  [
    'a message under many headers',
    'a.txt',
    `${'Received: by example.com\r\n\tfor you\r\n'.repeat(300)}From: ${ANA}\r\n\r\nHi`,
    'eml',
  ],
  ['a typed note', 'a.txt', `From: ${ANA}\nSubject: Welder\n\nHi`, 'text'],
  ['a resume that begins "From"', 'a.txt', 'From welder to foreman in ten years\n\nAna Ruiz', 'text'],
])('%s is told by its content', async (_, name, content, format) => {
  expect(await formatOf(Buffer.from(content), name)).toBe(format);
});

test('a mailbox gives back the messages that were put in it, wherever they fall in its chunks', async () => {
  const path = join(scratchFolder(), 'inbox.mbox');
  const line = fc.constantFrom(
    'From here on: yes\r\n',
    '>From me\r\n',
    '\r\n',
    'Note: é\r\n',
    `${'x'.repeat(21_800)}\r\n`,
  );
  const message = fc.array(line, { maxLength: 8 }).map((lines) => `Subject: Hi\r\n\r\n${lines.join('')}`);
  const property = fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 12 }), async (messages) => {
    writeFileSync(path, mboxOf(messages.map((each) => Buffer.from(each))));
    const found = [];
    for await (const each of messagesIn(path, 60_000)) found.push(each?.toString() ?? null);
    expect(found).toEqual(messages.map((each) => (each.length > 60_000 ? null : `${each}\r\n`)));
  });
  await fc.assert(property, { seed: 17, numRuns: 40 });
});
