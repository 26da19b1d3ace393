import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { openHistoryFile } from './files.ts';
import { sqliteEngine } from './sqlite.ts';

test('a scrub clears the copies of deleted rows that rebalancing left in the slack of pages', async () => {
  const database = await openHistoryFile(scratchFolder(), new Date());
  const engine = sqliteEngine(database);
  onTestFinished(engine.close);
  const insert = database.prepare('INSERT INTO supplied_texts (hash, text) VALUES (?, ?)');
  database.transaction(() => {
    for (let at = 0; at < 3000; at++) {
      const hash = createHash('sha256').update(String(at)).digest();
      insert.run(hash.toString('hex'), (hash[1] < 128 ? 'Thornquist ' : 'Okafor ').repeat(1 + (hash[2] % 40)));
    }
  })();
  database.exec("DELETE FROM supplied_texts WHERE hash < '8' AND text LIKE 'Okafor%'");
  database.exec("DELETE FROM supplied_texts WHERE text LIKE 'Thornquist%'");
  database.pragma('wal_checkpoint(TRUNCATE)');
  const everything = () => database.prepare('SELECT * FROM supplied_texts ORDER BY hash').all();
  const before = everything();
  expect(readFileSync(database.name).includes('Thornquist')).toBe(true);

  await engine.scrub([]);
  expect(readFileSync(database.name).includes('Thornquist')).toBe(false);
  expect(everything()).toEqual(before);
});
