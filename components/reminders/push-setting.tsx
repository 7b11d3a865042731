import { useState, useTransition } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { useSettings } from '../providers';
import { Notice } from '../ui/notice';
import { confirmPush, pushObstacle, turnPushOff, turnPushOn } from './push';
import { SettingRow, Switch } from './setting-row';

export function PushSetting() {
  const t = useTranslations('reminders');
  const errorText = useErrorText();
  const { language } = useSettings();
  const obstacle = pushObstacle();
  const { data: on = false, mutate } = useSWR(obstacle ? null : 'push', confirmPush, {
    revalidateOnFocus: false,
  });
  const [failure, setFailure] = useState<string>();
  const [busy, startTransition] = useTransition();

  function toggle() {
    if (busy) return;
    setFailure(undefined);
    startTransition(async () => {
      try {
        const refusal = await (on ? turnPushOff() : turnPushOn(language));
        if (refusal) setFailure(t(refusal));
        else await mutate(!on, { revalidate: false });
      } catch (error) {
        setFailure(errorText(error));
      }
    });
  }

  return (
    <div className="grid gap-2">
      <SettingRow label={t('device')} hint={t('deviceHint')}>
        <Switch
          on={on}
          aria-label={t('device')}
          aria-busy={busy}
          disabled={obstacle !== null}
          onClick={toggle}
        />
      </SettingRow>
      {obstacle && <Notice tone="info">{t(obstacle)}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
    </div>
  );
}
