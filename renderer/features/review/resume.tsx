import { IconFileAlert } from '@tabler/icons-react';
import { useQueries, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import type { Review } from '../../backend/shapes.ts';
import { Document } from '../../ui/document/document.tsx';
import { appearancesBefore } from '../../ui/document/locate.ts';
import { Notice } from '../../ui/tones.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import { pagesQuery } from './pages.ts';

const NOT_DRAWN_YET: HTMLElement[] = [];

interface ResumeProps {
  review: Review;
  chosen: string | null;
  /** Of an original page; null to show the text. */
  width: number | null;
}

export function Resume({ review, chosen, width }: ResumeProps): ReactNode {
  // A quote that the page does not hold as text is shown in the text, for as long as it is chosen.
  const [missing, setMissing] = useState<string>();
  const wantsPages = width !== null && review.hasPages;
  const { data: pages, error } = useQuery({
    ...pagesQuery(useHost(), review.hash, width ?? 0),
    enabled: wantsPages && width > 0,
  });
  const quotes = useMemo(
    () =>
      review.evidence.flatMap(({ criterionId, quote, span }) =>
        quote && span ? [{ criterionId, text: quote, nth: appearancesBefore(review.text, span.start, quote) }] : [],
      ),
    [review],
  );
  return (
    <>
      {wantsPages && error && (
        <Notice icon={IconFileAlert}>The original cannot be shown, so this is its text. {error.message}</Notice>
      )}
      <Document
        label="Resume"
        content={wantsPages && !error && missing !== chosen ? (pages ?? NOT_DRAWN_YET) : review.text}
        quotes={quotes}
        chosen={chosen}
        onMissing={setMissing}
      />
    </>
  );
}

/** Fetches and draws the people whom a key can bring next, so that they appear at once. */
export function useFetchAhead(candidateIds: string[], width: number | null): void {
  const api = useApi();
  const host = useHost();
  const { view } = useOpenJob();
  const reviews = useQueries({
    queries: candidateIds.map((candidateId) => api.rankings.review.queryOptions({ ...view, candidateId })),
  });
  useQueries({
    queries: reviews.flatMap(({ data }) => (width && data?.hasPages ? [pagesQuery(host, data.hash, width)] : [])),
  });
}
