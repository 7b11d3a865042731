'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { Settings } from '@/lib/settings/schema';
import { api } from './api';

/** On a first visit, saves the browser's zone and language for whatever the user has not chosen. */
export function FirstDefaults({ chosen }: { chosen: Partial<Settings> }) {
  const router = useRouter();
  useEffect(() => {
    const locale = navigator.language;
    const defaults: Partial<Settings> = {
      timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      language: locale.startsWith('zh') ? 'zh' : 'en',
      locale,
    };
    // Each on its own, so that a zone which the server does not know costs only itself.
    const saving = Object.entries(defaults)
      .filter(([name]) => !(name in chosen))
      .map(([name, value]) => api('PATCH', '/api/settings', { [name]: value }));
    void Promise.allSettled(saving).then(
      (results) => results.some(({ status }) => status === 'fulfilled') && router.refresh(),
    );
  }, [chosen, router]);
  return null;
}
