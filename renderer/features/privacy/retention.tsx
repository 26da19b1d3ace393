import { Button, NativeSelect } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useSettings } from '../../backend/settings.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { count, day, people } from '../../ui/wording.ts';
import { EraseDialog, type ToErase } from './erase.tsx';

const USUAL_MONTHS = [3, 6, 12, 24, 36, 60];

export function Retention(): ReactNode {
  const [{ retention_months: months }, change] = useSettings();
  const { data } = useQuery(
    useApi().privacy.pastRetention.queryOptions({ months }, { placeholderData: keepPreviousData, gcTime: 0 }),
  );
  const [toErase, setToErase] = useState<ToErase | null>(null);
  const overdue = data ?? [];
  const periods = [...new Set([...USUAL_MONTHS, ...(months ? [months] : [])])].sort((a, b) => a - b);
  const ids = overdue.filter(({ mayBeSeveral }) => !mayBeSeveral).map(({ id }) => id);
  const eraseAll = (): void => setToErase({ ids, described: people(ids.length) });

  return (
    <Section
      title="Keeping people’s data"
      hint="Nobody is erased unless you say so. To erase or export one person, open their page."
    >
      <Rows>
        <Row title="Retention period" detail="Counted from a person’s last new resume, decision or note.">
          <NativeSelect
            size="xs"
            aria-label="Retention period"
            data={[
              { value: '', label: 'None' },
              ...periods.map((period) => ({ value: String(period), label: count(period, 'month') })),
            ]}
            value={months ?? ''}
            onChange={({ target }) => change({ retention_months: Number(target.value) || null })}
          />
        </Row>
        {months !== null && data && (
          <Row title={overdue.length > 0 ? `${people(overdue.length)} past it` : 'Nobody is past it'}>
            {ids.length > 0 && <Button onClick={eraseAll}>Erase them…</Button>}
          </Row>
        )}
      </Rows>
      {overdue.length > 0 && (
        <LongList items={overdue} first={5}>
          {({ id, name, lastActivity, mayBeSeveral }) => (
            <Row
              key={id}
              title={<Link href={`/people/${id}`}>{name ?? id}</Link>}
              detail={mayBeSeveral && 'May be several people, and is skipped until you say on their page.'}
            >
              <span className="quiet figures">{day(lastActivity)}</span>
            </Row>
          )}
        </LongList>
      )}
      {toErase && <EraseDialog {...toErase} onClose={() => setToErase(null)} />}
    </Section>
  );
}
