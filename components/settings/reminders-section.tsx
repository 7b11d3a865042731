import { useTranslations } from 'use-intl';
import { PushSetting } from '../reminders/push-setting';
import { RecentReminders } from '../reminders/recent';
import { TopicSetting } from '../reminders/topic-setting';
import { Notice } from '../ui/notice';
import { SettingRow, Switch } from '../ui/setting-row';
import { SavedInput } from './saved-input';
import { useSaveSettings } from './use-save-settings';

const FIRST_DIGEST_TIME = '08:00';

/** Saved on leaving: on the way to 18:00 the field reads 01:00 and 08:00, which must set nothing off. */
const TIME = { type: 'time', required: true, className: 'w-auto! shrink-0' };

export function RemindersSection() {
  const t = useTranslations('reminders');
  const { settings, save, failure } = useSaveSettings();
  const { allDayReminderTime, digestTime, ntfyTopic } = settings;

  return (
    <div className="grid grid-cols-1 gap-4">
      <PushSetting />
      <SettingRow label={t('allDay')} hint={t('allDayHint')}>
        <SavedInput
          {...TIME}
          aria-label={t('allDay')}
          saved={allDayReminderTime}
          onSave={(time, onDone) => save({ allDayReminderTime: time }, onDone)}
        />
      </SettingRow>
      <SettingRow label={t('digest')} hint={t('digestHint')}>
        {digestTime && (
          <SavedInput
            {...TIME}
            aria-label={t('digestTime')}
            saved={digestTime}
            onSave={(time, onDone) => save({ digestTime: time }, onDone)}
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
