/** How a client's feedback sheet comes back: dropped anywhere on its job, or chosen on the Client tab. */
import { Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, use } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import type { FeedbackPreview } from '../../backend/shapes.ts';
import { Row, Rows } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone, showFailure } from '../../ui/toasts.tsx';
import { Notice, Tag } from '../../ui/tones.tsx';
import { figure, people } from '../../ui/wording.ts';
import { IN_ORDER } from '../decisions/undo.ts';
import type { View } from '../job/ranking-data.ts';
import { useIntake } from '../library/intake.tsx';
import { describeView, toneOfView } from './client-view.tsx';
import styles from './pack.module.css';

/** The backend takes no larger file for a feedback sheet. */
const LARGEST_SHEET = 2 * 1024 ** 2;

const FeedbackContext = createContext<(sheet: File) => void>(() => {});

export const useReadFeedback = (): ((sheet: File) => void) => use(FeedbackContext);

async function base64Of(file: File): Promise<string> {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}

interface PreviewProps {
  view: View;
  preview: FeedbackPreview;
  onClose(): void;
}

function Preview({ view: { jobId, blind }, preview, onClose }: PreviewProps): ReactNode {
  const { views, unchanged, unanswered, problems } = preview;
  const { decisions } = useHost().client;
  const { mutate: undo } = useMutation({
    scope: IN_ORDER,
    async mutationFn(actionIds: string[]) {
      for (const actionId of actionIds) await decisions.undo.mutate({ actionId });
      showDone('Undone: the client’s feedback');
    },
  });
  const record = useMutation(
    useApi().decisions.recordClientViews.mutationOptions({
      scope: IN_ORDER,
      onSuccess(actionIds) {
        showDone(`Recorded the client’s view of ${people(views.length)}`, () => undo(actionIds));
        onClose();
      },
    }),
  );
  const rest = [
    views.length > 0 ? 'This is kept as the client’s view. It moves nobody, and changes no score.' : 'Nothing is new.',
    unchanged > 0 && `${figure(unchanged)} recorded already.`,
    unanswered > 0 && `${figure(unanswered)} not answered.`,
  ];
  return (
    <Prompt
      title="The client’s feedback"
      confirm="Record"
      size={640}
      focusConfirm
      busy={record.isPending}
      disabled={views.length === 0}
      onConfirm={() => record.mutate({ jobId, views })}
      onClose={onClose}
    >
      {views.length > 0 && (
        <Rows>
          {views.map(({ candidateId, label, earlier, ...said }) => (
            <Row
              key={candidateId}
              title={label}
              detail={!blind && <span className={styles.comment}>{said.comment}</span>}
            >
              {earlier?.choice && earlier.choice !== said.choice && (
                <Text size="xs" c="dimmed">
                  Was {earlier.choice}
                </Text>
              )}
              <Tag tone={toneOfView(said)}>{describeView(said)}</Tag>
            </Row>
          ))}
        </Rows>
      )}
      {problems.map((problem) => (
        <Notice key={problem} tone="warn" icon={IconAlertTriangle}>
          {problem}
        </Notice>
      ))}
      <Text size="sm" c="dimmed">
        {rest.filter(Boolean).join(' ')}
      </Text>
    </Prompt>
  );
}

export function FeedbackProvider({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const { client, platform } = useHost();
  const { take } = useIntake();
  const reading = useMutation({
    async mutationFn({ sheet, otherwise }: { sheet: File; otherwise(): void }) {
      const isSmall = sheet.size <= LARGEST_SHEET;
      const preview = isSmall
        ? await client.packs.previewFeedback.query({ ...view, base64: await base64Of(sheet) })
        : null;
      if (!preview) otherwise();
      return preview;
    },
  });

  function claim(event: DragEvent): void {
    const [sheet, other] = event.dataTransfer?.files ?? [];
    if (!event.dataTransfer || !sheet || other || !/\.xlsx$/i.test(sheet.name)) return;
    event.preventDefault();
    // Any other workbook is a list of applicants. What was dropped can be read only during the event.
    const piles = platform.readDrop(event.dataTransfer);
    reading.mutate({ sheet, otherwise: () => take(piles) });
  }
  useWindowEvent('drop', claim, { capture: true });

  const read = (sheet: File): void =>
    reading.mutate({
      sheet,
      otherwise: () => showFailure(`${sheet.name} is not the feedback sheet of a client pack.`),
    });
  return (
    <FeedbackContext value={read}>
      {children}
      {reading.data && <Preview view={view} preview={reading.data} onClose={reading.reset} />}
    </FeedbackContext>
  );
}
