'use client';

import { useEffect, useRef } from 'react';
import type { Settings } from '@/lib/settings/schema';
import { api } from './api';
import { useReloadSettings } from './providers';

/** On a first visit, saves the browser's zone and language for whatever the user has not chosen. */
export function FirstDefaults({ chosen }: { chosen: Partial<Settings> }) {
  const reloadSettings = useReloadSettings();
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current) return;
    asked.current = true;
    const locale = navigator.language;
    const defaults: Partial<Settings> = {
      timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      language: locale.startsWith('zh') ? 'zh' : 'en',
      locale,
    };
    const missing = Object.entries(defaults).filter(([name]) => !(name in chosen));
    const save = (entries: typeof missing) =>
      entries.length === 0
        ? Promise.resolve()
        : api('PATCH', '/api/settings', Object.fromEntries(entries)).then(reloadSettings);
    // A zone that the server does not know costs only itself.
    save(missing)
      .catch(() => save(missing.filter(([name]) => name !== 'timeZone')))
      .catch(() => {});
  }, [chosen, reloadSettings]);
  return null;
}
