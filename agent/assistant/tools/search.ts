import { z } from 'zod';
import { count } from '../../recruiting/reports/wording.ts';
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
    const { search } = context.agent;
    const sought = like ? await search.like(await candidateOf(context, like)) : query;
    const { hits, ...found } = await search.find({ query: sought, limit });
    const candidates = hits.map(({ id, latestTitle, years, snippets: [first] }) => ({
      id,
      title: latestTitle,
      years,
      quote: first ? excerptOf(first.text) : null,
    }));
    return { ...found, candidates };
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
