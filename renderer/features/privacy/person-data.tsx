import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useDownload } from '../../backend/download.ts';
import type { Person } from '../../backend/shapes.ts';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { EraseDialog } from './erase.tsx';

interface Props {
  person: Person;
  isErasing: boolean;
  setErasing(isErasing: boolean): void;
}

export function PersonData({ person, isErasing, setErasing }: Props): ReactNode {
  const download = useDownload();
  const [, navigate] = useLocation();
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button loading={download.isPending} rightSection={<IconChevronDown size={14} />}>
            Their data
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            leftSection={<IconDownload size={16} />}
            onClick={() => download.mutate({ of: 'person', candidateId: person.id })}
          >
            Export all that is held
          </Menu.Item>
          <Menu.Item leftSection={<IconTrash size={16} />} onClick={() => setErasing(true)}>
            Erase…
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isErasing && (
        <EraseDialog
          ids={[person.id]}
          described={labelOfCandidate(person)}
          onClose={(erased) => (erased ? navigate('/people', { replace: true }) : setErasing(false))}
        />
      )}
    </>
  );
}
