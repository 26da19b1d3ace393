import { Modal, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Boundary, Working } from '../../ui/states.tsx';
import { Notice } from '../../ui/tones.tsx';
import { count, figure, fileName } from '../../ui/wording.ts';
import type { JobDialogProps } from './job-dialog.ts';

function Findings({ view }: Pick<JobDialogProps, 'view'>): ReactNode {
  const { resumes, outOf, variants, moved, caveat } = useSuspenseQuery(useApi().rankings.audit.queryOptions(view)).data;
  const tested = resumes < outOf ? `The best ${figure(resumes)} of ${figure(outOf)} resumes` : count(resumes, 'resume');
  return (
    <Stack>
      <Notice tone={moved.length > 0 ? 'warn' : 'good'} icon={moved.length > 0 ? IconAlertTriangle : IconCircleCheck}>
        <b>{moved.length > 0 ? `${count(moved.length, 'score')} moved.` : 'No score moved.'}</b> {tested}, scored again
        in {count(variants, 'version')} with other names, pronouns and career-break wording.
      </Notice>
      {moved.length > 0 && (
        <LongList items={moved} first={6}>
          {({ id, file, change, before, after }) => (
            <Row key={id + change} title={view.blind ? id : fileName(file)} detail={change}>
              {before.toFixed(1)} → {after.toFixed(1)}
            </Row>
          )}
        </LongList>
      )}
      <Text size="xs" c="dimmed">
        {caveat}
      </Text>
    </Stack>
  );
}

export function Audit({ view, onClose }: JobDialogProps): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Fairness check" size={560}>
      <Boundary>
        <Suspense fallback={<Working title="Swapping names and scoring again">Your files are not changed.</Working>}>
          <Findings view={view} />
        </Suspense>
      </Boundary>
    </Modal>
  );
}
