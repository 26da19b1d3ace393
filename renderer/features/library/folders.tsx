import { Button, Text } from '@mantine/core';
import { IconFolder, IconFolderOff, IconPlus, IconUsersGroup } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useTeam } from '../../backend/team.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Tag } from '../../ui/tones.tsx';
import { fileName } from '../../ui/wording.ts';
import { useIntake } from './intake.tsx';

export function Folders(): ReactNode {
  const api = useApi();
  const isShared = useTeam()?.sharesResumes;
  const { chooseFolder } = useIntake();
  const { folders } = useSuspenseQuery(api.library.status.queryOptions()).data;
  const [leaving, setLeaving] = useState<string | null>(null);
  const remove = useMutation(api.library.removeFolder.mutationOptions({ onSuccess: () => setLeaving(null) }));

  const add = (
    <Button leftSection={<IconPlus size={14} />} onClick={chooseFolder}>
      Add folder
    </Button>
  );
  return (
    <Section
      title="Folders"
      hint={`New and changed files are read as they come${isShared ? ', and shared with the team' : ''}. Originals are never changed.`}
      action={add}
    >
      <Rows>
        {folders.length === 0 && <Row title={<span className="quiet">No folder yet. Drop one on this window.</span>} />}
        {folders
          .filter(({ isColleagues }) => !isColleagues)
          .map(({ path, name, unavailable }) => (
            <Row
              key={path}
              icon={unavailable ? <IconFolderOff size={18} /> : <IconFolder size={18} className="quiet" />}
              title={name}
              detail={unavailable ? `${unavailable} What was read from it is kept.` : path}
            >
              {unavailable && <Tag tone="warn">Not available</Tag>}
              <Button aria-label={`Remove ${name}`} onClick={() => setLeaving(path)}>
                Remove
              </Button>
            </Row>
          ))}
        {folders
          .filter(({ isColleagues }) => isColleagues)
          .map(({ path, name }) => (
            <Row key={path} icon={<IconUsersGroup size={18} className="quiet" />} title={name} detail={path}>
              <Tag>A colleague’s</Tag>
            </Row>
          ))}
      </Rows>
      {leaving && (
        <Prompt
          title={`Remove ${fileName(leaving)} from the library?`}
          confirm="Remove"
          focusConfirm
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ path: leaving })}
          onClose={() => setLeaving(null)}
        >
          <Text size="sm">
            Its people leave the rankings{isShared && ', for your colleagues too'}. The files stay on disk, and
            decisions and notes are kept.
          </Text>
        </Prompt>
      )}
    </Section>
  );
}
