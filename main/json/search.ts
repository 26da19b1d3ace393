/** The line of `plainsift search --json`. Its keys are a promise: add to them, never rename or remove. */
import type { Results } from '../../agent/library/search/search.ts';

export function searchJson({ reading, total, searched, synonyms, meaning, hits }: Results): object {
  return {
    query: reading,
    meaning: meaning?.text ?? null,
    total,
    searched,
    synonyms,
    hits: hits.map(({ id, name, file, latestTitle, years, dated, ageMonths, snippets }) => ({
      id,
      name,
      file,
      latest_title: latestTitle,
      years_experience: years,
      dated,
      age_months: ageMonths,
      snippets,
    })),
  };
}
