import { Check, Copy } from 'lucide-react';
import { type ComponentProps, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { toastError } from '../shell/toast-error';
import { IconButton } from './button';

const TICKED_MS = 1500;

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

interface Props extends Pick<ComponentProps<typeof IconButton>, 'variant'> {
  text: string;
  onRefused?: (message: string) => void;
}

export function CopyButton({ text, variant, onRefused = toastError }: Props) {
  const t = useTranslations('common');
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), TICKED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={t(copied ? 'copied' : 'copy')}
      variant={variant}
      onClick={() =>
        void copy(text).then(
          () => setCopied(true),
          () => onRefused(t('copyFailed')),
        )
      }
    />
  );
}
