import { Button, FileButton, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSettings } from '../../backend/settings.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import styles from './pack.module.css';

/** In pixels: sharp in print at the size of a letterhead, and small enough to keep among the settings. */
const LARGEST = { width: 600, height: 128 };

/** As a PNG, which a PDF and a Word file can both hold. */
async function logoOf(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} cannot be read as a picture. Choose a PNG or JPEG file.`);
  });
  const scale = Math.min(1, LARGEST.width / picture.width, LARGEST.height / picture.height);
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (pen) Object.assign(pen, { imageSmoothingQuality: 'high' }).drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL('image/png');
}

export function Agency(): ReactNode {
  const [{ agency_name, agency_logo }, change] = useSettings();
  const choose = useMutation({ mutationFn: logoOf, onSuccess: (logo) => change({ agency_logo: logo }) });
  return (
    <Section title="Your agency" hint="Its name and logo head every page of a client pack.">
      <Rows>
        <Row title="Name">
          <TextInput
            size="xs"
            w={280}
            maxLength={80}
            aria-label="Your agency’s name"
            defaultValue={agency_name}
            onBlur={({ target }) => target.value.trim() !== agency_name && change({ agency_name: target.value })}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </Row>
        <Row title="Logo" detail="A PNG or JPEG picture. It is printed on white.">
          {agency_logo && (
            <>
              <img className={styles.logo} src={agency_logo} alt="Your agency’s logo" />
              <Button onClick={() => change({ agency_logo: null })}>Remove the logo</Button>
            </>
          )}
          <FileButton
            key={choose.submittedAt}
            accept="image/png,image/jpeg,image/webp"
            onChange={(file) => file && choose.mutate(file)}
          >
            {(props) => <Button {...props}>Choose a logo</Button>}
          </FileButton>
        </Row>
      </Rows>
    </Section>
  );
}
