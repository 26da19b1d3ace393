import { UserError } from '../../../common/errors.ts';
import type { Library } from '../../library/library.ts';
import { EVERYBODY } from '../ranking/order.ts';
import { everybodyListed, type Listing } from '../ranking/pages.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { type Ranking, reaching, refinedTo } from '../ranking/ranking.ts';
import type { View } from '../ranking/rankings.ts';
import { type ExportedFile, type ExportFormat, slugOf } from './formats.ts';
import { type Contents, chosenIn } from './report.ts';
import { sheetOf } from './sheet.ts';
import { bestProspects, shortlistOf } from './shortlist.ts';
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

/** A workbook is written in one piece, while the window waits. So many take some seconds. */
const MOST_IN_A_WORKBOOK = 20_000;

type Renderer = (library: Library, ranking: Ranking, contents: Contents) => Promise<Uint8Array | string>;

/** The heavy ones load when first used. */
const RENDERERS: Record<ExportFormat, Renderer> = {
  xlsx: async (...of) => (await import('./xlsx.ts')).renderXlsx(await sheetOf(...of)),
  csv: async (...of) => (await import('./csv.ts')).renderCsv(await sheetOf(...of)),
  pdf: async (...of) => (await import('./pdf/pdf.ts')).renderPdf(await shortlistOf(...of)),
  md: async (...of) => (await import('./markdown.ts')).renderMarkdown(await shortlistOf(...of)),
  txt: async (...of) => renderText(await shortlistOf(...of)),
};

function refuseLargeWorkbook(people: number): void {
  if (people <= MOST_IN_A_WORKBOOK) return;
  const [most, asked] = [MOST_IN_A_WORKBOOK, people].map((figure) => figure.toLocaleString('en'));
  throw new UserError(
    'INVALID_ARGUMENT',
    `A workbook takes up to ${most} people, and these are ${asked}. Filter the list, or save it as CSV, which Excel opens too.`,
  );
}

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
    const people = typeof chosen === 'number' ? Math.min(chosen, ranking.size) : chosen.length;
    if (format === 'xlsx') refuseLargeWorkbook(people);
    const rendered = await RENDERERS[format](library, ranking, { chosen, blind });
    // A file of everybody singles nobody out, and the history must not grow with the library.
    if (chosen !== listed && people < ranking.size)
      await ranker.afterLook(
        final,
        chosenIn(ranking, chosen).map(({ id }) => id),
      );
    const name = `${slugOf(`${ranking.job.title} ${ranking.brief.asOf}`)}.${format}`;
    return { name, bytes: typeof rendered === 'string' ? Buffer.from(rendered) : rendered };
  };
}
