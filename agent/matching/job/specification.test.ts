import { expect, test } from 'vitest';
import type { Block } from '../../../common/document.ts';
import { plainDocument } from '../../../common/document.ts';
import { adText } from './ad-text.ts';
import { readAd } from './read-ad.ts';

const ROWS = [
  ['AAT Level 3', 'E'],
  ['Experience of payroll', 'D'],
  ['Bank reconciliations', 'E'],
  ['Knowledge of Sage 200', 'D'],
];
const rows = (row) => ROWS.map(([text, mark], at) => row(text, mark, at)).join('\n');
const cell = (...items) => `<td>${items.map((item) => `<p>${item}</p>`).join('')}</td>`;

function expectRead(text) {
  const { criteria } = readAd(text);
  expect(criteria.map(({ priority, text }) => `${priority}: ${text}`)).toEqual([
    'must: AAT Level 3',
    'must: Bank reconciliations',
    'nice: Experience of payroll',
    'nice: Knowledge of Sage 200',
  ]);
  for (const { source } of criteria) expect(text).toContain(source);
}

test.each([
  [
    'an E/D column and a legend',
    `Criteria\tEssential / Desirable\tAssessed by\n${rows((text, mark) => `${text}\t${mark}\tA/I`)}\nE = Essential, D = Desirable`,
  ],
  ['marks and no header', rows((text, mark) => `${text}\t${mark === 'E' ? 'Essential' : 'Desirable'}\tInterview`)],
  [
    'bars and row numbers',
    `| No. | Requirement | E/D |\n|---|---|---|\n${rows((text, mark, at) => `| ${at + 1} | ${text} | ${mark} |`)}`,
  ],
  [
    'ticks',
    `Criteria\tEssential\tDesirable\nExperience\n${rows((text, mark) => `${text}\t${mark === 'E' ? '✓\t' : '\t✓'}`)}`,
  ],
  ['marks in its row numbers', rows((text, mark, at) => `${mark}${at + 1}. ${text}`)],
  ['single spaces between its cells', rows((text, mark) => `${text} ${mark} A/I`)],
  ['a line for each cell', `Criteria\nEssential/Desirable\n${rows((text, mark) => `${text}\n${mark}\nInterview`)}`],
  [
    'tall cells, as a word processor copies them',
    '\tEssential\tDesirable\nAptitudes\tAAT Level 3\nBank reconciliations\tExperience of payroll\nKnowledge of Sage 200\nOther\t\t',
  ],
  [
    'columns of spaces, and words that wrap',
    [
      '             Essential                Desirable',
      'Training     AAT Level 3              Experience of',
      '             Bank                     payroll',
      '             reconciliations          Knowledge of Sage 200',
    ].join('\n'),
  ],
  [
    'HTML',
    `<table><tr><th>Essential</th><th>Desirable</th></tr><tr>${cell('AAT Level 3', 'Bank reconciliations')}${cell('Experience of payroll', 'Knowledge of Sage 200')}</tr></table>`,
  ],
])('a person specification with %s is read row by row', (_, table) => {
  expectRead(`Finance Officer\n\nPerson Specification\n${table}`);
});

test("a file's layout says which column a tall cell's lines are in", () => {
  const lines = [
    ['Essential\tDesirable', 100, 280],
    ['Training\tAAT Level 3', 0, 100],
    ['Bank reconciliations', 100],
    ['Experience of payroll', 280],
    ['Systems\tKnowledge of Sage 200', 0, 280],
  ];
  const { text, blocks } = plainDocument(`Finance Officer\n${lines.map(([line]) => line).join('\n')}`);
  const inTable = (block: Block, at: number) => ({
    ...block,
    isInTable: true,
    cells: block.cells.map((cell, column) => ({ ...cell, indent: Number(lines[at][column + 1]) })),
  });
  expectRead(adText({ text, blocks: [blocks[0], ...blocks.slice(1).map(inTable)] }));
});

test('a letter that ends a line is no mark', () => {
  const { criteria } = readAd('Dietitian\nRequirements\n- Knowledge of vitamin D\n- Knowledge of hepatitis E');
  expect(criteria.map(({ text }) => text)).toEqual(['Knowledge of vitamin D', 'Knowledge of hepatitis E']);
});
