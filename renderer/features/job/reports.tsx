import { Modal, NativeSelect, Stack } from '@mantine/core';
import { IconEyeOff, IconHistory } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { sizeOf } from '../../ui/screening.tsx';
import { Boundary, Empty } from '../../ui/states.tsx';
import { figure, moment, people } from '../../ui/wording.ts';
import styles from './job.module.css';
import type { JobDialogProps } from './job-dialog.ts';

function SavedReport(which: { jobId: string; runId: string }): ReactNode {
  const { data: text } = useSuspenseQuery(useApi().jobs.savedReport.queryOptions(which));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
    <pre className={styles.report} tabIndex={0}>
      {text}
    </pre>
  );
}

function Runs({ job }: Pick<JobDialogProps, 'job'>): ReactNode {
  const { runs } = useSuspenseQuery(useApi().jobs.past.queryOptions({ jobId: job.id })).data;
  const [runId, setRunId] = useState(runs[0]?.id);
  if (!runId)
    return (
      <Empty icon={IconHistory} title="No report yet">
        The first is saved when every resume has been read.
      </Empty>
    );

  const choices = runs.map(({ id, recorded_at, round_id, criteria_version, counts }) => ({
    value: id,
    label: [
      moment(recorded_at),
      job.rounds.find((round) => round.id === round_id)?.name,
      `criteria version ${criteria_version}`,
      `${people(sizeOf({ counts }))}, ${figure(counts.go)} go`,
    ].join(' · '),
  }));
  return (
    <Stack gap="sm">
      <NativeSelect
        aria-label="Report"
        data={choices}
        value={runId}
        onChange={(event) => setRunId(event.target.value)}
      />
      <Boundary key={runId}>
        <SavedReport jobId={job.id} runId={runId} />
      </Boundary>
    </Stack>
  );
}

export function Reports({ job, view, onClose }: JobDialogProps): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Earlier reports" size={860} yOffset="6vh">
      <Boundary>
        {view.blind ? (
          <Empty icon={IconEyeOff} title="Saved reports show names">
            Turn blind mode off to read them.
          </Empty>
        ) : (
          <Runs job={job} />
        )}
      </Boundary>
    </Modal>
  );
}
