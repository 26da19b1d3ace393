import { Button, Group, Modal, Stack } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface PromptProps {
  title: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  busy?: boolean;
  disabled?: boolean;
  /** For a prompt with no field, so that Enter confirms it. */
  focusConfirm?: boolean;
  size?: number;
  /** At the far end of the row of buttons. */
  aside?: ReactNode;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Mantine moves the focus a moment later, by when a quick typist has lost some letters. */
function focusAtOnce(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true });
}

/**
 * A dialog that is open for as long as it is drawn. Enter confirms it, or Ctrl+Enter from a field of several lines.
 * A click beside it does nothing, so that what was typed is not lost by a slip.
 */
export function Prompt(props: PromptProps): ReactNode {
  const { title, confirm, busy, disabled, focusConfirm, size = 480, aside, onConfirm, onClose, children } = props;
  const goAhead = (): void => void (disabled || busy || onConfirm());
  return (
    <Modal opened onClose={onClose} title={title} size={size} closeOnClickOutside={false}>
      <form
        ref={focusAtOnce}
        onKeyDown={getHotkeyHandler([['mod+Enter', goAhead]])}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          goAhead();
        }}
      >
        <Stack gap="md">
          {children}
          <Group justify="flex-end" gap="xs">
            {aside && <div style={{ flex: 1 }}>{aside}</div>}
            <Button disabled={busy} onClick={onClose}>
              Cancel
            </Button>
            <Button
              type="submit"
              variant="filled"
              loading={busy}
              disabled={disabled}
              data-autofocus={focusConfirm || undefined}
            >
              {confirm}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
