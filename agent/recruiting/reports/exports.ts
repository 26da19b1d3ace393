import type { Library } from '../../library/library.ts';
import { EVERYBODY } from '../ranking/order.ts';
import { everybodyListed, type Listing } from '../ranking/pages.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { reaching, refinedTo } from '../ranking/ranking.ts';
import type { View } from '../ranking/rankings.ts';
import { type ExportedFile, type ExportFormat, slugOf } from './formats.ts';
import { bestProspects, type Shortlist, shortlistOf } from './shortlist.ts';
import { renderText } from './text.ts';

export interface ExportRequest extends View {
  format: ExportFormat;
  /** These people and no others. */
  candidateIds?: string[];
  /** Or those of this list, filtered as it was seen. Like everybody, they are neither refined nor recorded for it. */
  listing?: Listing & Pick<View, 'blind'>;
  /** The most people to give in full. By default a spreadsheet has everybody, and a document the best 20. */
  top?: number;
}

export type Exporter = (request: ExportRequest) => Promise<ExportedFile>;

const PEOPLE_IN_A_DOCUMENT = 20;

/** The heavy ones load when first used. */
const RENDERERS: Record<ExportFormat, (shortlist: Shortlist) => Promise<Uint8Array | string>> = {
  xlsx: async (shortlist) => (await import('./xlsx.ts')).renderXlsx(shortlist),
  csv: async (shortlist) => (await import('./csv.ts')).renderCsv(shortlist),
  pdf: async (shortlist) => (await import('./pdf/pdf.ts')).renderPdf(shortlist),
  md: async (shortlist) => (await import('./markdown.ts')).renderMarkdown(shortlist),
  txt: async (shortlist) => renderText(shortlist),
};

export function createExporter(library: Library, ranker: Ranker): Exporter {
  return async ({ jobId, ranking: given, blind = false, format, candidateIds, listing, top }) => {
    const now = given ?? (await ranker.latest(jobId));
    const isSheet = format === 'xlsx' || format === 'csv';
    const most = top ?? (isSheet ? Number.POSITIVE_INFINITY : PEOPLE_IN_A_DOCUMENT);
    // A PDF passes over those who are out. Refining a whole library takes hours, so a spreadsheet does not unless asked.
    const count = format === 'pdf' ? most + now.applications.size : isSheet ? (top ?? 0) : most;
    const final = await refinedTo(now, candidateIds ? { ids: candidateIds } : { count });
    // Markdown and text list everybody, under those whom they give in full.
    const ranking = candidateIds || isSheet || format === 'pdf' ? final : await reaching(final, EVERYBODY);
    const listed = listing && (await everybodyListed(ranking, listing, listing.blind)).slice(0, most);
    const chosen = candidateIds ?? listed ?? (format === 'pdf' ? bestProspects(ranking).slice(0, most) : most);
    const shortlist = await shortlistOf(library, ranking, { chosen, blind });
    const rendered = await RENDERERS[format](shortlist);
    // A file of everybody singles nobody out, and the history must not grow with the library.
    if (chosen !== listed && shortlist.quoted.length < ranking.size) {
      await ranker.afterLook(
        final,
        shortlist.quoted.map(({ id }) => id),
      );
    }
    const name = `${slugOf(`${ranking.job.title} ${ranking.brief.asOf}`)}.${format}`;
    return { name, bytes: typeof rendered === 'string' ? Buffer.from(rendered) : rendered };
  };
}
