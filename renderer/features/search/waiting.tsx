import { Button } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useCallback, useEffect } from 'react';
import { useApi } from '../../backend/api.ts';
import { figure, people } from '../../ui/wording.ts';
import styles from './search.module.css';

const POLL_MS = 1500;

/** `leftOut` people were not ready when the results were made. Rows never move unasked, unless there are none. */
export function Waiting({ leftOut, isEmpty }: { leftOut: number; isEmpty: boolean }): ReactNode {
  const { search } = useApi();
  const queries = useQueryClient();
  const { data } = useQuery(search.waiting.queryOptions(undefined, { refetchInterval: POLL_MS, gcTime: 0 }));
  const waiting = Math.min(data ?? leftOut, leftOut);
  const ready = leftOut - waiting;
  const update = useCallback(() => void queries.invalidateQueries(search.find.pathFilter()), [queries, search]);
  useEffect(() => {
    if (isEmpty && ready > 0) update();
  }, [isEmpty, ready, update]);
  return (
    <div className={styles.waiting} role="status">
      <IconHourglass size={14} />
      <span>
        {waiting > 0
          ? `Not searched by meaning yet: ${people(waiting)}. Their resumes are being prepared in the background.`
          : 'Every resume can now be searched by meaning.'}
      </span>
      {ready > 0 && (
        <Button size="compact-xs" onClick={update}>
          Include {figure(ready)} more
        </Button>
      )}
    </div>
  );
}
