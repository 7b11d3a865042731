import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { useOverlay } from './overlay';

const SIDES = {
  left: {
    roomy: '(width >= 80rem)',
    always: 'left-0 w-72 border-r pl-[env(safe-area-inset-left)] xl:static xl:z-auto xl:w-64',
    closed: 'max-xl:invisible max-xl:-translate-x-full',
  },
  right: {
    roomy: '(width >= 64rem)',
    always: 'right-0 w-88 border-l pr-[env(safe-area-inset-right)] lg:static lg:z-auto',
    closed: 'max-lg:invisible max-lg:translate-x-full',
  },
};

interface Props {
  side: keyof typeof SIDES;
  label: string;
  open: boolean;
  inert: boolean;
  children: ReactNode;
}

/** A column where there is room, else a drawer. It is no modal dialog, which would put a toast's Undo out of reach. */
export function Column({ side, label, open, inert, children }: Props) {
  const t = useTranslations('common');
  const show = useOverlay();
  const column = useRef<HTMLElement>(null);
  const { roomy, always, closed } = SIDES[side];

  useEffect(() => {
    if (!open) return;
    const opener = document.querySelector<HTMLElement>(`[aria-controls=${side}-column]`);
    const room = matchMedia(roomy);
    room.onchange = () => show(null);
    column.current?.focus({ preventScroll: true });
    return () => {
      room.onchange = null;
      opener?.focus();
    };
  }, [open, side, roomy, show]);

  return (
    <>
      <aside
        ref={column}
        id={`${side}-column`}
        aria-label={label}
        tabIndex={-1}
        inert={inert}
        className={clsx(
          'fixed inset-y-0 z-20 flex max-w-[calc(100%-2.75rem)] shrink-0 flex-col bg-rail pt-[env(safe-area-inset-top)] pb-[env(safe-area-inset-bottom)] outline-none! duration-200',
          always,
          open ? 'shadow-float transition-[translate]' : [closed, 'transition-[translate,visibility]'],
        )}
      >
        {children}
      </aside>
      {open && (
        <button
          type="button"
          aria-label={t('close')}
          className="fixed inset-0 z-10 bg-[#0006]"
          onClick={() => show(null)}
        />
      )}
    </>
  );
}
