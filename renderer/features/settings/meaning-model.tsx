import { Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSettings } from '../../backend/settings.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { VectorStore } from './vector-store.tsx';

export function MeaningModel(): ReactNode {
  const [{ embeddings, model_folder }, change] = useSettings();

  function saveFolder(typed: string): void {
    const folder = typed.trim() || null;
    if (folder !== model_folder) change({ model_folder: folder });
  }

  return (
    <Section
      title="Meaning model"
      hint="Two small models on this computer (about 320 MB) that notice experience told in other words."
    >
      <Rows>
        <Row
          title="Refine rankings and search by meaning"
          detail="When it is off, people are ranked and found on words alone and nothing is downloaded."
        >
          <Switch
            aria-label="Refine rankings and search by meaning"
            checked={embeddings}
            onChange={(event) => change({ embeddings: event.target.checked })}
          />
        </Row>
        <Row title="Use a copy that you already have" detail="For a computer with no internet.">
          <TextInput
            size="xs"
            w={280}
            aria-label="Folder of the model"
            placeholder="Folder of the model"
            defaultValue={model_folder ?? ''}
            onBlur={(event) => saveFolder(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </Row>
        <VectorStore />
      </Rows>
    </Section>
  );
}
