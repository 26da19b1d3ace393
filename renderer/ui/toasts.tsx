import { Anchor, Group } from '@mantine/core';
import { useHover } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import styles from './ui.module.css';

const closeButtonProps = { 'aria-label': 'Dismiss' };

/** At the top, where it covers neither the decision buttons nor the status bar. */
export function showFailure(message: string): void {
  notifications.show({
    id: message,
    message,
    icon: <IconAlertTriangle size={16} />,
    color: 'red',
    position: 'top-right',
    autoClose: 10_000,
    closeButtonProps,
  });
}

/** For something that the user has to do, so it stays until it is dismissed. */
export function showNotice(message: string): void {
  notifications.show({
    message: <div className={styles.lastingNotice}>{message}</div>,
    icon: <IconAlertTriangle size={16} />,
    position: 'top-right',
    autoClose: false,
    closeButtonProps,
  });
}

const DONE_ID = 'done';
const DONE_MS = 5000;

/** It keeps its own time: Mantine's would run on from the confirmation that this one replaced. */
function Done({ text, undo }: { text: string; undo?(): void }): ReactNode {
  const { ref, hovered } = useHover<HTMLDivElement>();
  useEffect(() => {
    if (hovered) return;
    const timer = setTimeout(() => notifications.hide(DONE_ID), DONE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <Group ref={ref} justify="space-between" wrap="nowrap" c="var(--text)" fz="xs">
      <span className="one-line" title={text}>
        {text}
      </span>
      {undo && (
        <Anchor component="button" size="xs" fw={500} flex="none" onClick={undo}>
          Undo
        </Anchor>
      )}
    </Group>
  );
}

/** Confirms what was done. It sits in the status bar and replaces the last, so that quick work buries nothing. */
export function showDone(text: string, undo?: () => void): void {
  const toast = {
    id: DONE_ID,
    className: styles.done,
    withCloseButton: false,
    autoClose: false,
    role: 'status',
    message: <Done text={text} undo={undo} />,
  };
  notifications.update(toast);
  notifications.show(toast);
}
