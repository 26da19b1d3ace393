import { z } from 'zod';
import { count } from '../../recruiting/reports/wording.ts';
import { libraryCandidateOf, maskFor } from './scoring.ts';
import { andMore, excerptOf, lines } from './shapes.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidateOf } from './tool-context.ts';

export const searchCandidates = readingTool({
  name: 'search_candidates',
  description:
    'Searches every resume in the library by its words, with synonyms. ' +
    'For example: (RN OR "registered nurse") AND ICU NOT travel years:>=5 title:manager',
  input: z.object({
    query: z.string().default(''),
    like: CandidateRef.optional().describe('In place of a query: finds people like this one'),
    limit: z.int().min(1).max(50).default(10),
  }),
  output: z.object({
    reading: z.string().describe('The query as it was understood'),
    total: z.number(),
    searched: z.number(),
    candidates: z.array(
      z.object({
        id: z.string(),
        title: z.string().nullable(),
        years: z.number().nullable(),
        quote: z.string().nullable(),
      }),
    ),
  }),
  async read({ query, like, limit }, context) {
    const { search, library } = context.agent;
    const example = like ? libraryCandidateOf(context, await candidateOf(context, like)) : null;
    const { hits, reading, ...found } = await search.find({
      query: example ? await search.like(example.id) : query,
      limit,
    });
    const byId = new Map(library.find(new Set(hits.map(({ id }) => id))).map((candidate) => [candidate.id, candidate]));
    // The words of the user's own query may be shown where they were found.
    const sought = { title: query, criteria: [] };
    const candidates = hits.flatMap(({ id, latestTitle, years, snippets: [first] }) => {
      const candidate = byId.get(id);
      if (!candidate) return [];
      const { line, quote } = maskFor(context, candidate, sought);
      return {
        id,
        title: latestTitle && excerptOf(line(latestTitle)),
        years,
        quote: first ? excerptOf(quote(first.text)) : null,
      };
    });
    return { ...found, reading: example ? maskFor(context, example).line(reading) : reading, candidates };
  },
  tell({ reading, total, searched, candidates }) {
    const items = candidates.map(({ id, title, quote }, at) =>
      [`${at + 1}. ${[id, title].filter(Boolean).join(', ')}.`, quote && quote !== title && `“${quote}”`]
        .filter(Boolean)
        .join(' '),
    );
    const found = `${total === 0 ? 'None' : total} of ${count(searched, 'resume')} in the library`;
    const opening = reading
      ? `${found} ${total > 1 ? 'match' : 'matches'} ${reading}.`
      : `The library has ${count(total, 'person', 'people')}.`;
    return lines(opening, ...items, andMore(total, candidates.length));
  },
});
