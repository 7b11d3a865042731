import type { CSSProperties } from 'react';
import { Toaster } from 'sonner';
import { useTranslations } from 'use-intl';

const COLOURS = {
  '--normal-bg': 'var(--color-card)',
  '--normal-text': 'var(--color-ink)',
  '--normal-border': 'var(--color-line)',
  '--border-radius': '0.75rem',
  fontFamily: 'inherit',
} as CSSProperties;

const CLASSES = {
  toast: 'text-sm! shadow-float! wrap-anywhere',
  description: 'text-muted!',
  actionButton: 'h-8! rounded-lg! bg-accent-soft! px-3! text-sm! text-accent! pointer-coarse:h-11!',
};

export function Toasts() {
  const t = useTranslations('chat');
  return (
    // Raised, to leave the composer free.
    <Toaster
      position="bottom-center"
      offset={{ bottom: 96 }}
      mobileOffset={{ bottom: 96 }}
      containerAriaLabel={t('notifications')}
      style={COLOURS}
      toastOptions={{ classNames: CLASSES }}
    />
  );
}
