import { startTransition, useEffect, useEffectEvent, useOptimistic, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Settings } from '@/lib/settings/schema';
import { api, useErrorText } from '../api';
import { useReloadSettings, useSettings } from '../providers';
import { PushSetting } from '../reminders/push-setting';
import { RecentReminders } from '../reminders/recent';
import { SettingRow, Switch } from '../reminders/setting-row';
import { TopicSetting } from '../reminders/topic-setting';
import { Input } from '../ui/field';
import { Notice } from '../ui/notice';

const FIRST_DIGEST_TIME = '08:00';

/** Saves on leaving: on the way to 18:00 the field reads 01:00 and 08:00, which must set nothing off. */
function TimeInput({
  label,
  saved,
  onSave,
}: {
  label: string;
  saved: string;
  onSave: (time: string) => void;
}) {
  const [draft, setDraft] = useState<string>();
  function finish() {
    if (draft && draft !== saved) onSave(draft);
    setDraft(undefined);
  }
  // Esc closes the dialog without a blur.
  const onLeave = useEffectEvent(finish);
  useEffect(() => () => onLeave(), []);
  return (
    <Input
      type="time"
      aria-label={label}
      value={draft ?? saved}
      className="w-auto! shrink-0"
      onChange={(event) => setDraft(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
    />
  );
}

export function RemindersSection() {
  const t = useTranslations('reminders');
  const errorText = useErrorText();
  const reloadSettings = useReloadSettings();
  const saved = useSettings();
  const [pending, setPending] = useOptimistic<Partial<Settings>>({});
  const { allDayReminderTime, digestTime, ntfyTopic } = { ...saved, ...pending };
  const [failure, setFailure] = useState<string>();

  function save(patch: Partial<Settings>) {
    setFailure(undefined);
    startTransition(() => {
      setPending((earlier) => ({ ...earlier, ...patch }));
      return api('PATCH', '/api/settings', patch)
        .then(reloadSettings)
        .catch((error: unknown) => setFailure(errorText(error)));
    });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <PushSetting />
      <SettingRow label={t('allDay')} hint={t('allDayHint')}>
        <TimeInput
          label={t('allDay')}
          saved={allDayReminderTime}
          onSave={(time) => save({ allDayReminderTime: time })}
        />
      </SettingRow>
      <SettingRow label={t('digest')} hint={t('digestHint')}>
        {digestTime && (
          <TimeInput
            label={t('digestTime')}
            saved={digestTime}
            onSave={(time) => save({ digestTime: time })}
          />
        )}
        <Switch
          on={digestTime !== null}
          aria-label={t('digest')}
          onClick={() => save({ digestTime: digestTime ? null : FIRST_DIGEST_TIME })}
        />
      </SettingRow>
      <TopicSetting saved={ntfyTopic} onSave={(topic) => save({ ntfyTopic: topic })} />
      {failure && <Notice tone="error">{failure}</Notice>}
      <RecentReminders />
    </div>
  );
}
