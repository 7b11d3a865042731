import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { useSettings } from '../providers';
import { Notice } from '../ui/notice';
import { SettingRow, Switch } from '../ui/setting-row';
import { useFailure } from '../ui/use-failure';
import { confirmPush, pushObstacle, turnPushOff, turnPushOn } from './push';

export function PushSetting() {
  const t = useTranslations('reminders');
  const { language } = useSettings();
  const obstacle = pushObstacle();
  const { data: on = false, mutate } = useSWR(obstacle ? null : 'push', confirmPush, {
    revalidateOnFocus: false,
  });
  const { attempt, pending: busy, failure } = useFailure();
  const [refusal, setRefusal] = useState<string>();
  const problem = refusal ?? failure;

  function toggle() {
    if (busy) return;
    setRefusal(undefined);
    void attempt(async () => {
      const refused = await (on ? turnPushOff() : turnPushOn(language));
      if (refused) setRefusal(t(refused));
      else await mutate(!on, { revalidate: false });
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
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  );
}
