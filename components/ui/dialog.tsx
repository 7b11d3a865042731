import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from './button';

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Keeps one height whatever it holds, so that its top stays where it is. */
  tall?: boolean;
  children: ReactNode;
}

/** Chromium gives a text field the focus back, but leaves the caret in the dialog, so that the field takes no keys. */
function giveCaretBack() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/** Open for as long as it is rendered. The browser's own modal traps focus, closes on Esc and gives focus back. */
export function Dialog({ title, onClose, wide, tall, children }: Props) {
  const t = useTranslations('common');
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      element?.close();
      giveCaretBack();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      closedby="any"
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        'm-auto max-h-[90dvh] w-[calc(100%-1rem)] flex-col rounded-2xl border bg-page text-ink shadow-float backdrop:bg-[#0006] open:flex',
        wide ? 'max-w-2xl' : 'max-w-md',
        tall && 'h-dvh sm:h-[42rem]',
      )}
    >
      <div className="flex items-center justify-between gap-4 py-3 pr-3 pl-6">
        <h2 id={heading} className="font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      <div className="overflow-y-auto px-6 pt-1 pb-6">{children}</div>
    </dialog>
  );
}
