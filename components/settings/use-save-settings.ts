import { startTransition, useOptimistic } from 'react';
import type { Settings } from '@/lib/settings/schema';
import { api, refresh } from '../api';
import { useReloadSettings, useSettings } from '../providers';
import { useFailure } from '../ui/use-failure';

/** `settings` show a change at once, and go back if it fails. */
export function useSaveSettings() {
  const reloadSettings = useReloadSettings();
  const { failure, attempt } = useFailure();
  const [settings, show] = useOptimistic(useSettings(), (saved, patch: Partial<Settings>) => ({
    ...saved,
    ...patch,
  }));

  function save(patch: Partial<Settings>, onDone?: () => void) {
    const saving = attempt(async () => {
      await api('PATCH', '/api/settings', patch);
      await reloadSettings();
      // Which to-dos are due today depends on the zone.
      if (patch.timeZone) void refresh('/api/todos');
    }, onDone);
    startTransition(() => {
      show(patch);
      return saving;
    });
  }

  return { settings, save, failure };
}
