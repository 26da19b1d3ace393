import { Anchor, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconAlertTriangle } from '@tabler/icons-react';
import styles from './ui.module.css';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export function showFailure(message: string): void {
  const icon = <IconAlertTriangle size={16} />;
  notifications.show({ id: message, message, icon, color: 'red', autoClose: 10_000, closeButtonProps });
}

/** Confirms what was done. It sits in the status bar and replaces the last, so that quick work buries nothing. */
export function showDone(text: string, undo?: () => void): void {
  const toast = {
    id: 'done',
    className: styles.done,
    withCloseButton: false,
    role: 'status',
    message: (
      <Group justify="space-between" wrap="nowrap" c="var(--text)" fz="xs">
        {text}
        {undo && (
          <Anchor component="button" size="xs" fw={500} flex="none" onClick={undo}>
            Undo
          </Anchor>
        )}
      </Group>
    ),
  };
  notifications.update(toast);
  notifications.show(toast);
}
