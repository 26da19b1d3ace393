import { EMBEDDING, obtainModel } from '../../agent/models/model.ts';
import { createPool } from '../../agent/models/pool.ts';

async function workingModel() {
  const model = await obtainModel(EMBEDDING, {}, { signal: new AbortController().signal, onBytes() {} });
  const pool = createPool(model);
  await pool.run(['nurse']).finally(pool.close);
  return model;
}

let tried: ReturnType<typeof workingModel> | undefined;

/** The real model's files, or null where it cannot be downloaded or run. In CI that is a failure. */
export function modelForTests() {
  tried ??= workingModel().catch((error) => {
    if (process.env.CI) throw error;
    process.stderr.write(`Skipping the tests that need the embedding model. ${error.message}\n`);
    return null;
  });
  return tried;
}
