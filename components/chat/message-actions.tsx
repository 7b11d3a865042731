import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { ChatMessage } from '@/lib/assistant/message';
import { CopyButton } from '../ui/copy-button';

export const textOf = (message: ChatMessage) =>
  message.parts
    .flatMap((part) => (part.type === 'text' ? part.text : []))
    .join('\n\n')
    .trim();

/** Copy, and `children`. Unless `pinned`, they wait for the pointer or the focus to reach their message. */
export function MessageActions({
  text,
  pinned,
  children,
}: {
  text: string;
  pinned?: boolean;
  children: ReactNode;
}) {
  return (
    <div
      className={clsx(
        'flex shrink-0 items-center transition-opacity',
        !pinned &&
          'opacity-0 group-focus-within/message:opacity-100 group-hover/message:opacity-100 pointer-coarse:opacity-100',
      )}
    >
      {text && <CopyButton text={text} />}
      {children}
    </div>
  );
}
