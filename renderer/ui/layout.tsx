import { Group, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import styles from './ui.module.css';

export function ScreenHeader({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <header className={styles.header}>
      <title>{`${title} – Plainsift`}</title>
      <Title className="one-line">{title}</Title>
      {children}
    </header>
  );
}

/** Fills what is left of the screen and scrolls, by keyboard too. */
export function Pane({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
    <section className={styles.scroll} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** A column of sections at a width that is easy to read. */
export function Page({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Pane label={label}>
      <div className={styles.column}>{children}</div>
    </Pane>
  );
}

interface SectionProps {
  title: string;
  hint?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, hint, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Stack component="section" aria-labelledby={id} gap={10}>
      <Group justify="space-between" align={hint ? 'flex-end' : 'center'} wrap="nowrap">
        <div>
          <Title order={2} id={id}>
            {title}
          </Title>
          {hint && (
            <Text size="sm" c="dimmed" mt={2}>
              {hint}
            </Text>
          )}
        </div>
        <Group gap="xs" flex="none">
          {action}
        </Group>
      </Group>
      {children}
    </Stack>
  );
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  icon?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}

export function Row({ icon, title, detail, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      {icon}
      <Stack gap={0} flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <div>{title}</div>
        {detail && (
          <Text component="div" size="xs" c="dimmed">
            {detail}
          </Text>
        )}
      </Stack>
      {children}
    </li>
  );
}

/** A strip of controls above or below a screen's content. */
export function Bar({ edge, children }: { edge: 'top' | 'bottom'; children: ReactNode }): ReactNode {
  return (
    <div className={styles.bar} data-edge={edge}>
      {children}
    </div>
  );
}

/** A scrolling panel at the right of a screen's main content. */
export function Aside({
  label,
  width = 380,
  children,
}: {
  label: string;
  width?: number | string;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
    <section className={styles.aside} style={{ width }} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
