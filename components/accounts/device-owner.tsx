'use client';

import { useLayoutEffect } from 'react';
import { handDeviceTo, OWNER_KEY } from './device';

/** Keeps one user's things from the next in a shared browser, in its other tabs too. */
export function DeviceOwner({ id }: { id: string }) {
  // Before the first paint, which would show a draft.
  useLayoutEffect(() => {
    void handDeviceTo(id);
    function onStorage({ key, newValue }: StorageEvent) {
      if (key === OWNER_KEY && newValue !== id) location.replace('/');
    }
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [id]);
  return null;
}
