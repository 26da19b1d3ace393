import { Button, UnstyledButton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef, useState } from 'react';
import type { Me, PostingRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Aside, Bar } from '../../ui/layout.tsx';
import { Score } from '../../ui/screening.tsx';
import { Boundary } from '../../ui/states.tsx';
import { Tag } from '../../ui/tones.tsx';
import { Details } from '../pipeline/details.tsx';
import styles from './inbox.module.css';
import { PostingInFull } from './posting.tsx';
import type { Triage } from './triage.ts';

const ROW_HEIGHT = 58;

function Line({ title, company, location, vanished_at, fit }: PostingRow): ReactNode {
  return (
    <>
      <span className={styles.words}>
        <b className="one-line">{title}</b>
        <span className="one-line quiet">{[company, location].filter(Boolean).join(' · ')}</span>
      </span>
      {vanished_at && <Tag>No longer listed</Tag>}
      {fit && fit.blockers.length > 0 && <Tag tone="bad">Blocker</Tag>}
      {fit && fit.redFlags.length > 0 && <Tag tone="warn">Red flag</Tag>}
      {fit ? <Score {...fit} /> : <Tag>No score</Tag>}
    </>
  );
}

/** The postings of one tray beside the chosen one. When that leaves the tray, the next takes its place. */
export function Tray({ postings, me, triage }: { postings: PostingRow[]; me: Me; triage: Triage }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState({ id: '', place: 0 });
  const [isApplicationOpen, setApplicationOpen] = useState(false);
  const virtual = useVirtualizer({
    count: postings.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const found = postings.findIndex(({ id }) => id === chosen.id);
  const place = found < 0 ? Math.min(chosen.place, postings.length - 1) : found;
  const current = postings[place];

  function choose(wanted: number): void {
    const posting = postings[wanted];
    if (!posting) return;
    setChosen({ id: posting.id, place: wanted });
    virtual.scrollToIndex(wanted);
  }
  const isDismissed = current?.tray === 'dismissed';
  const actions =
    !current || current.tray === 'tracked'
      ? []
      : [
          {
            id: 'dismiss',
            label: isDismissed ? 'Bring back' : 'Dismiss',
            keys: ['d'],
            run: () => triage.setDismissed(current, !isDismissed),
          },
          { id: 'track', label: 'Track in the pipeline', keys: ['t'], run: () => triage.track(current) },
        ];
  useCommands('Postings', [
    { id: 'next', label: 'Next posting', keys: ['j', 'arrowdown'], repeats: true, run: () => choose(place + 1) },
    { id: 'previous', label: 'Previous posting', keys: ['k', 'arrowup'], repeats: true, run: () => choose(place - 1) },
    ...actions,
  ]);
  if (!current) return null;
  const application = current.job_id && `${current.job_id}/${me.candidateId}`;

  return (
    <>
      <div className={styles.panes}>
        <div ref={scroller} className={styles.scroller}>
          <ul className={styles.postings} style={{ height: virtual.getTotalSize() }} aria-label="Postings">
            {virtual.getVirtualItems().map(({ index, start }) => {
              const posting = postings[index];
              return (
                posting && (
                  <li
                    key={posting.id}
                    aria-posinset={index + 1}
                    aria-setsize={postings.length}
                    aria-current={index === place || undefined}
                    style={{ height: ROW_HEIGHT, top: start }}
                  >
                    <UnstyledButton onClick={() => choose(index)}>
                      <Line {...posting} />
                    </UnstyledButton>
                  </li>
                )
              );
            })}
          </ul>
        </div>
        {application && isApplicationOpen ? (
          <Details key={application} id={application} onClose={() => setApplicationOpen(false)} />
        ) : (
          <Aside key={current.id} label="Posting" width="52%">
            <Boundary>
              <PostingInFull id={current.id} />
            </Boundary>
          </Aside>
        )}
      </div>
      <Bar edge="bottom">
        <span className="quiet figures" style={{ flex: 1 }}>
          {place + 1} of {postings.length}
        </span>
        {actions.map(({ id, label, keys: [key = ''], run }) => (
          <Button key={id} rightSection={<Key name={key} hint />} onClick={run}>
            {label}
          </Button>
        ))}
        {application && (
          <Button onClick={() => setApplicationOpen(!isApplicationOpen)}>
            {isApplicationOpen ? 'Show the posting' : 'Stage, notes and cover note'}
          </Button>
        )}
      </Bar>
    </>
  );
}
