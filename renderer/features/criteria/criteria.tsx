import { Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Document } from '../../ui/document/document.tsx';
import { Key } from '../../ui/key.tsx';
import { Aside, Bar } from '../../ui/layout.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { Notice } from '../../ui/tones.tsx';
import { IN_ORDER } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { AddCriterion } from './add-criterion.tsx';
import styles from './criteria.module.css';
import { CriteriaList } from './criteria-list.tsx';
import { useDraft } from './draft.ts';
import { describeEffect, Moves } from './effect.tsx';
import { Outdated } from './outdated.tsx';
import { Suggestions } from './suggestions.tsx';
import { Unused, unusedIn } from './unused.tsx';
import { Versions } from './versions.tsx';

export function CriteriaScreen(): ReactNode {
  const api = useApi();
  const queries = useQueryClient();
  const { job, view } = useOpenJob();
  const draft = useDraft();
  const { criteria, isChanged } = draft;
  const [chosen, setChosen] = useState<string | null>(null);
  const preview = useQuery(
    api.rankings.preview.queryOptions(
      { ...view, criteria },
      { enabled: criteria.length > 0, placeholderData: keepPreviousData },
    ),
  );
  const unused = useMemo(() => unusedIn(job), [job]);
  const shown = unused.find(({ id }) => id === chosen);
  const quotes = useMemo(
    () =>
      [...criteria, ...(shown ? [shown] : [])].flatMap(({ id, source }) =>
        source ? [{ criterionId: id, text: source, nth: 0 }] : [],
      ),
    [criteria, shown],
  );

  const saving = useMutation(
    api.screening.saveCriteria.mutationOptions({
      scope: IN_ORDER,
      async onSuccess() {
        await queries.invalidateQueries(api.jobs.get.pathFilter());
        draft.forget();
        showDone('Criteria saved, and everybody ranked again');
      },
    }),
  );
  const cannotSave = !isChanged || saving.isPending;
  const save = (): void => saving.mutate({ jobId: job.id, criteria, basedOn: draft.basedOn });
  function stepBack(): void {
    (draft.stepBack ?? draft.discard)();
    showDone(draft.stepBack ? 'Undone: an edit of the criteria' : 'Undone: the unsaved edits. U brings them back');
  }
  useCommands('Criteria', [
    {
      id: 'undo-edit',
      label: 'Undo an edit',
      keys: ['u', 'mod+z'],
      disabled: !isChanged && !draft.stepBack,
      run: stepBack,
    },
    { id: 'save', label: 'Save the criteria and rank again', keys: ['mod+s'], disabled: cannotSave, run: save },
    { id: 'discard', label: 'Discard the changes', disabled: cannotSave, run: draft.discard },
  ]);

  function effect(): string {
    if (criteria.length === 0) return 'Keep at least one criterion.';
    if (!isChanged) return 'An edit shows who would move before anything is saved.';
    if (preview.error) return preview.error.message;
    return preview.data && !preview.isPlaceholderData ? describeEffect(preview.data) : 'Working out who moves…';
  }

  return (
    <>
      <Group flex={1} mih={0} gap={0} align="stretch" wrap="nowrap">
        <Stack gap={0} flex={1} miw={0}>
          <Document label="Job description" content={job.text} quotes={quotes} chosen={chosen} />
          {isChanged && preview.data && <Moves {...preview.data} />}
        </Stack>
        <div className={styles.side}>
          <Aside label="Criteria" width="100%">
            <AddCriterion draft={draft} onAdded={setChosen} />
            {job.ad.language === null && (
              <Notice tone="warn" icon={IconAlertTriangle}>
                This ad is not in English, so its criteria may be wrong. Reword them in English.
              </Notice>
            )}
            {job.ad.warnings.map(({ sentence, reason }) => (
              <Notice key={sentence} tone="warn" icon={IconAlertTriangle}>
                “{sentence}” is not scored. {reason}
              </Notice>
            ))}
            <Suggestions jobId={job.id} draft={draft} />
            <CriteriaList draft={draft} preview={preview.data} chosen={chosen} onChoose={setChosen} />
          </Aside>
          <Unused wordings={unused} draft={draft} chosen={chosen} onChoose={setChosen} />
        </div>
      </Group>
      <Outdated draft={draft} />
      <Bar edge="bottom">
        <Versions onLoad={draft.replace} />
        <Text size="sm" c={isChanged ? undefined : 'dimmed'} flex={1} px={6} truncate role="status">
          {effect()}
        </Text>
        <Button disabled={cannotSave} onClick={draft.discard}>
          Discard
        </Button>
        <Button
          variant="filled"
          disabled={!isChanged}
          loading={saving.isPending}
          rightSection={<Key name="mod+s" hint />}
          onClick={save}
        >
          Save and rank
        </Button>
      </Bar>
    </>
  );
}
