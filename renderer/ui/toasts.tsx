import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconAlertTriangle } from '@tabler/icons-react';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export function showFailure(message: string): void {
  const icon = <IconAlertTriangle size={16} />;
  notifications.show({ id: message, message, icon, color: 'red', autoClose: 10_000, closeButtonProps });
}

/** Confirms what was done. Each replaces the last, so that quick work does not bury the screen. */
export function showDone(text: string, undo?: () => void): void {
  const toast = {
    id: 'done',
    closeButtonProps,
    role: 'status',
    message: (
      <Group justify="space-between" wrap="nowrap" c="var(--text)">
        {text}
        {undo && (
          <Button size="compact-xs" flex="none" onClick={undo}>
            Undo
          </Button>
        )}
      </Group>
    ),
  };
  notifications.update(toast);
  notifications.show(toast);
}
