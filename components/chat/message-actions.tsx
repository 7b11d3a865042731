import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChatMessage } from '@/lib/assistant/message';
import { toastError } from '../shell/toast-error';
import { IconButton } from '../ui/button';

export const textOf = (message: ChatMessage) =>
  message.parts
    .flatMap((part) => (part.type === 'text' ? part.text : []))
    .join('\n\n')
    .trim();

async function copy(text: string) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // Plain HTTP has no Clipboard API.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (!copied) throw new Error('The browser refused to copy.');
}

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
  const t = useTranslations('chat');
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <div
      className={clsx(
        'flex shrink-0 items-center transition-opacity',
        !pinned &&
          'opacity-0 group-focus-within/message:opacity-100 group-hover/message:opacity-100 pointer-coarse:opacity-100',
      )}
    >
      {text && (
        <IconButton
          icon={copied ? Check : Copy}
          label={t(copied ? 'copied' : 'copy')}
          onClick={() =>
            void copy(text).then(
              () => setCopied(true),
              () => toastError(t('copyFailed')),
            )
          }
        />
      )}
      {children}
    </div>
  );
}
