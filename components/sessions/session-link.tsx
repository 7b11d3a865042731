import Link from 'next/link';
import type { ComponentProps } from 'react';
import { useOverlay } from '../shell/overlay';
import { openSession, sessionPath } from './address';

/** A real link, so that it also opens in a new tab. */
export function SessionLink({
  sessionId,
  ...props
}: Omit<ComponentProps<typeof Link>, 'href'> & { sessionId: string | null }) {
  const show = useOverlay();
  return (
    <Link
      href={sessionPath(sessionId)}
      prefetch={false}
      onNavigate={(event) => {
        event.preventDefault();
        openSession(sessionId);
        show(null);
      }}
      {...props}
    />
  );
}
