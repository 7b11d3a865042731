import { clsx } from 'clsx';
import Image from 'next/image';
import { useState } from 'react';

/** Comes through the server, so no other site sees the reader. One that fails takes no room. */
export function Picture({
  tripId,
  url,
  className,
}: {
  tripId: string;
  url: string | null;
  className: string;
}) {
  const [failed, setFailed] = useState<string>();
  if (!url || failed === url) return null;
  return (
    <Image
      unoptimized
      alt=""
      width={320}
      height={240}
      src={`/api/trips/${tripId}/picture?${new URLSearchParams({ url })}`}
      className={clsx('shrink-0 bg-hover object-cover', className)}
      onError={() => setFailed(url)}
    />
  );
}
