import { Button } from '@mantine/core';
import { IconFolderDown } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { LibraryStatus } from '../../backend/shapes.ts';
import { Page, Section } from '../../ui/layout.tsx';
import { Boundary, Empty } from '../../ui/states.tsx';
import { count, figure, people } from '../../ui/wording.ts';
import { LibrarySearch } from '../search/search.tsx';
import { NeedsAttention, NotRanked } from './attention.tsx';
import { Duplicates } from './duplicates.tsx';
import { Folders } from './folders.tsx';
import { useIntake } from './intake.tsx';
import styles from './library.module.css';
import { Lists } from './lists.tsx';
import { SuppliedTexts } from './supplied-texts.tsx';

function Account({ files, people: persons }: LibraryStatus): ReactNode {
  const parts = {
    Read: files.read,
    Duplicates: files.duplicates,
    'Need attention': files.problems.length,
    'Not ranked': files.notRanked.length,
    ...(files.waiting > 0 && { 'Not read yet': files.waiting }),
  };
  return (
    <Section
      title={`${count(files.found, 'file')}, ${people(persons)}`}
      hint="Every file that was found is counted once below."
    >
      <dl className={styles.account}>
        {Object.entries(parts).map(([label, files]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="figures">{figure(files)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function LibraryScreen(): ReactNode {
  const { chooseFolder } = useIntake();
  const { data: status } = useSuspenseQuery(useApi().library.status.queryOptions());
  return (
    <LibrarySearch>
      {status.folders.length === 0 ? (
        <Empty
          icon={IconFolderDown}
          title="No resumes yet"
          action={<Button onClick={chooseFolder}>Choose a folder</Button>}
        >
          Drop a folder of resumes anywhere on this window.
        </Empty>
      ) : (
        <Page label="Library">
          <Account {...status} />
          <NeedsAttention />
          <Boundary>
            <Duplicates />
          </Boundary>
          <NotRanked />
          <Lists {...status} />
          <SuppliedTexts {...status} />
          <Folders />
        </Page>
      )}
    </LibrarySearch>
  );
}
