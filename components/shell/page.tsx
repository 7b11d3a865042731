'use client';

import { clsx } from 'clsx';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useIsChat } from '../sessions/address';
import { useOverlay } from './overlay';

/**
 * The layout of a page that takes the middle column from the chat. Opening a session changes only the
 * address and leaves Next's route in place, so the page has to step aside by itself.
 */
export function Page({ children }: { children: ReactNode }) {
  const path = usePathname();
  if (useIsChat()) return null;
  return (
    <div key={path} className="relative min-h-0 grow overflow-y-auto overscroll-contain">
      <div className="@container mx-auto flex min-h-full max-w-4xl flex-col px-4 py-6 sm:px-8">
        {children}
      </div>
    </div>
  );
}

/** The sidebar's link to such a page. */
export function PageLink({
  href,
  className,
  children,
}: {
  href: string;
  className: string;
  children: ReactNode;
}) {
  const show = useOverlay();
  const current = usePathname().startsWith(href);
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      className={clsx(className, current && 'bg-hover font-medium')}
      onNavigate={() => show(null)}
    >
      {children}
    </Link>
  );
}
