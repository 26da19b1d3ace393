import { Button, Checkbox, Switch } from '@mantine/core';
import { IconAlertTriangle, IconZoomQuestion } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Facet } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Bar } from '../../ui/layout.tsx';
import { Empty, Loading } from '../../ui/states.tsx';
import { figure, people } from '../../ui/wording.ts';
import { AddToJob } from './add-to-job.tsx';
import { HitList, type Selection } from './hit-list.tsx';
import { Marked } from './marked.tsx';
import styles from './search.module.css';
import { type QueryFault, type SearchQuery, type ShownResults, useResults } from './search-data.ts';
import { Synonyms } from './synonyms.tsx';
import { Waiting } from './waiting.tsx';

interface SearchResultsProps extends Selection {
  search: SearchQuery;
  facts: Facet[];
  changeSearch(change: Partial<SearchQuery>, replace?: boolean): void;
}

/** How much of a long query is shown on each side of its fault. */
const AROUND_A_FAULT = 16;

function Malformed({ query, fault: { message, start, end } }: { query: string; fault: QueryFault }): ReactNode {
  const from = Math.max(0, start - AROUND_A_FAULT);
  const text = query.slice(from, start + AROUND_A_FAULT);
  return (
    <div className={styles.fault} role="status">
      <IconAlertTriangle size={16} />
      <span>{message}</span>
      <code>
        <Marked text={text} marks={[{ start: start - from, end: end - from }]} />
      </code>
    </div>
  );
}

function Count({ search, results, selected, onSelect }: ShownResults & Selection): ReactNode {
  const everybody = useMutation(
    useApi().search.everybody.mutationOptions({ onSuccess: (ids) => onSelect(new Set(ids)) }),
  );
  const among = results.meaning?.among ?? results.searched;
  const selectAll = (): void => everybody.mutate(search);
  useCommands('Search', [
    { id: 'select-all', label: 'Select everybody who was found', keys: ['mod+a'], run: selectAll },
  ]);
  return (
    <>
      <Checkbox
        aria-label={selected.size > 0 ? 'Select nobody' : 'Select everybody who was found'}
        checked={selected.size > 0}
        indeterminate={selected.size > 0 && selected.size !== results.total}
        disabled={results.total + selected.size === 0}
        onChange={() => (selected.size > 0 ? onSelect(new Set()) : selectAll())}
      />
      <div className={styles.count} role="status">
        <b>{figure(results.total)}</b> {results.meaning && results.total < among && 'nearest '}of{' '}
        {people(results.total < among ? among : results.searched)}
        {results.meaning && results.total === among && ', the nearest first'}
      </div>
      <div className={`${styles.reading} one-line quiet`} title={results.reading}>
        {results.reading}
      </div>
    </>
  );
}

export function SearchResults({ search, facts, changeSearch, ...selection }: SearchResultsProps): ReactNode {
  const { shown, fault, failure } = useResults(search);
  const like = useMutation(
    useApi().search.like.mutationOptions({ onSuccess: (query) => changeSearch({ query, meaning: '' }, false) }),
  );
  const widen = !search.synonyms && <Button onClick={() => changeSearch({ synonyms: true })}>Use synonyms</Button>;
  const leftOut = shown?.results.meaning?.waiting ?? 0;
  const isPreparing = leftOut > 0 && shown?.results.total === 0 && shown.results.meaning?.among !== 0;
  if (failure) {
    const again = <Button onClick={failure.retry}>Try again</Button>;
    return (
      <Empty icon={IconAlertTriangle} title="This search could not be made" action={again}>
        {failure.message}
      </Empty>
    );
  }
  return (
    <>
      <Bar edge="top">
        <div className={styles.summary}>
          {fault ? <Malformed query={search.query} fault={fault} /> : shown && <Count {...shown} {...selection} />}
        </div>
        <Switch
          size="xs"
          label="Synonyms"
          flex="none"
          checked={search.synonyms}
          onChange={({ currentTarget }) => changeSearch({ synonyms: currentTarget.checked })}
        />
      </Bar>
      {shown && <Synonyms synonyms={shown.results.synonyms} />}
      {leftOut > 0 && <Waiting leftOut={leftOut} isEmpty={isPreparing} />}
      {((!shown && !fault) || isPreparing) && <Loading />}
      {shown?.results.total === 0 && !isPreparing && (
        <Empty icon={IconZoomQuestion} title="Nobody matches" action={widen}>
          Try fewer words, OR in place of AND, no quotation marks, or the start of a word with a star, as in supervis*.
        </Empty>
      )}
      {shown && shown.results.total > 0 && (
        <HitList
          key={JSON.stringify(shown.search)}
          {...shown}
          {...selection}
          facts={facts}
          onLike={(candidateId) => like.mutate({ candidateId })}
        />
      )}
      {selection.selected.size > 0 && <AddToJob {...selection} />}
    </>
  );
}
