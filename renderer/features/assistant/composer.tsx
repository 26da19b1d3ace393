import { ActionIcon, Textarea } from '@mantine/core';
import { IconArrowUp, IconPlayerStopFilled } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Asking } from './asking.ts';
import styles from './assistant.module.css';

export function Composer({ soFar, ask, stop }: Asking): ReactNode {
  const [typed, setTyped] = useState('');
  const canSend = !soFar && typed.trim() !== '';

  function send(): void {
    if (!canSend) return;
    ask(typed, () => setTyped((since) => since || typed));
    setTyped('');
  }

  function sendOnEnter(event: KeyboardEvent): void {
    // An input method's Enter picks a character.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={styles.composer}>
      <Textarea
        autoFocus
        flex={1}
        rows={1}
        aria-label="Message"
        placeholder="Ask, or type /help"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      {soFar ? (
        <ActionIcon variant="default" size={36} aria-label="Stop" onClick={stop}>
          <IconPlayerStopFilled size={14} />
        </ActionIcon>
      ) : (
        <ActionIcon variant="filled" size={36} aria-label="Send" disabled={!canSend} onClick={send}>
          <IconArrowUp size={16} />
        </ActionIcon>
      )}
    </div>
  );
}
