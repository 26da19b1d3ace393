/**
 * A stand-in for one serverless Pinecone index, on loopback. It follows the data plane's OpenAPI spec, version 2026-04,
 * and the documented limits, and refuses whatever they do not allow. No write shows until `settle` is called.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';

export const PINECONE_KEY = 'pcsk_example';
const LARGEST_REQUEST = 2_000_000;

function requestsFor(dimension: number) {
  const Id = z.string().regex(/^[ -~]{1,512}$/);
  const Values = z
    .array(z.number())
    .length(dimension, `Vector dimension does not match the dimension of the index ${dimension}`)
    .refine((values) => values.some(Boolean), 'Dense vectors must contain at least one non-zero value');
  const Choices = z
    .array(z.union([z.string(), z.number()]))
    .min(1)
    .max(10_000);
  const Filter = z.record(z.string(), z.union([z.strictObject({ $in: Choices }), z.strictObject({ $nin: Choices })]));
  const Metadata = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));
  const Vector = z.strictObject({ id: Id, values: Values, metadata: Metadata.default({}) });
  const namespace = Id.default('__default__');
  return {
    '/vectors/upsert': z.strictObject({ namespace, vectors: z.array(Vector).min(1).max(1000) }),
    '/vectors/delete': z.union([
      z.strictObject({ namespace, ids: z.array(Id).min(1).max(1000) }),
      z.strictObject({ namespace, deleteAll: z.literal(true) }),
    ]),
    '/query': z.strictObject({
      namespace,
      topK: z.int().min(1).max(10_000),
      vector: Values,
      filter: Filter.default({}),
    }),
    '/describe_index_stats': z.strictObject({}),
  };
}

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

function passes(filter) {
  const tests = Object.entries(filter).map(([field, { $in, $nin }]) => {
    const listed = new Set($in ?? $nin);
    return (metadata) => listed.has(metadata[field]) === Boolean($in);
  });
  return ({ metadata }) => tests.every((test) => test(metadata));
}

export async function startPinecone(dimension = 384) {
  const requests = requestsFor(dimension);
  const written = new Map();
  let shown = new Map();

  const answers = {
    '/vectors/upsert'({ namespace, vectors }) {
      if (!written.has(namespace)) written.set(namespace, new Map());
      for (const vector of vectors) written.get(namespace).set(vector.id, vector);
      return [200, { upsertedCount: vectors.length }];
    },
    '/vectors/delete'({ namespace, ids }) {
      if (!written.has(namespace)) return [404, { code: 5, message: 'Namespace not found', details: [] }];
      if (!ids) written.delete(namespace);
      for (const id of ids ?? []) written.get(namespace).delete(id);
      return [200, {}];
    },
    '/query'({ namespace, topK, vector, filter }) {
      const matches = [...(shown.get(namespace) ?? [])].filter(passes(filter)).map(({ id, values }) => {
        return { id, score: dot(values, vector) / Math.sqrt(dot(values, values) * dot(vector, vector)), values: [] };
      });
      return [200, { namespace, matches: matches.sort((a, b) => b.score - a.score).slice(0, topK) }];
    },
    '/describe_index_stats'() {
      const namespaces = Object.fromEntries([...shown].map(([name, { length }]) => [name, { vectorCount: length }]));
      return [200, { namespaces, dimension, metric: 'cosine', totalVectorCount: [...shown.values()].flat().length }];
    },
  };

  function answer({ method, url, headers }, body: Buffer) {
    const invalid = (message: string) => [400, { code: 3, message, details: [] }];
    if (headers['api-key'] !== PINECONE_KEY) return [401, 'Unauthorized'];
    if (method !== 'POST' || !requests[url]) return [404, { code: 5, message: 'Not found', details: [] }];
    if (headers['x-pinecone-api-version'] !== '2026-04') return invalid('This stand-in knows only version 2026-04');
    if (headers['content-type'] !== 'application/json') return invalid('The body must be JSON');
    if (body.length > LARGEST_REQUEST) return invalid('The request is larger than 2 MB');
    const parsed = requests[url].safeParse(JSON.parse(body.toString()));
    return parsed.success ? answers[url](parsed.data) : invalid(parsed.error.issues[0].message);
  }

  const server = createServer(async (request, response) => {
    const [status, content] = answer(request, await buffer(request));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(content));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    settle() {
      shown = new Map([...written].map(([name, vectors]) => [name, [...vectors.values()]]));
    },
    close: () => server.close().closeAllConnections(),
  };
}
