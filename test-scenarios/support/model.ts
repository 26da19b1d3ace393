import { obtainModel } from '../../agent/library/embeddings/model.ts';
import { createPool } from '../../agent/library/embeddings/pool.ts';

function skip(error) {
  process.stderr.write(`Skipping the tests that need the embedding model. ${error.message}\n`);
  return null;
}

/** The real model's files, or null where it cannot be had. In CI, a runtime that does not load is a failure. */
export async function modelForTests() {
  const model = await obtainModel({}, { signal: new AbortController().signal, onBytes() {} }).catch(skip);
  if (!model) return null;
  const pool = createPool(model);
  try {
    await pool.embed(['nurse']);
    return model;
  } catch (error) {
    if (process.env.CI) throw error;
    return skip(error);
  } finally {
    await pool.close();
  }
}
