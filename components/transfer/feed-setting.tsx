import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { ShownOnce } from '../accounts/secrets';
import { useSubmit } from '../accounts/use-submit';
import { api } from '../api';
import { SettingRow } from '../reminders/setting-row';
import { LoadFailure } from '../todos/load-failure';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

const FEED = '/api/calendar';

export function FeedSetting() {
  const t = useTranslations('transfer');
  const { data, error, mutate } = useSWR<{ exists: boolean }, unknown>(FEED);
  const [path, setPath] = useState<string>();
  const exists = data?.exists;
  const { pending, failure, onSubmit } = useSubmit(async () => {
    const feed = await api<{ exists: boolean; path?: string }>(exists ? 'DELETE' : 'POST', FEED);
    setPath(feed.path);
    await mutate({ exists: feed.exists });
  });

  return (
    <form onSubmit={onSubmit} className="grid gap-3">
      <SettingRow label={t('feed')} hint={t(exists ? 'feedOn' : 'feedOff')}>
        <Button
          type="submit"
          variant={exists ? 'danger' : 'outline'}
          disabled={!data}
          aria-disabled={pending}
        >
          {t(exists ? 'revokeFeed' : 'createFeed')}
        </Button>
      </SettingRow>
      {failure && <Notice tone="error">{failure}</Notice>}
      <LoadFailure error={error} retry={() => mutate()} />
      {exists && path && <ShownOnce label={t('feedAddress')} secret={location.origin + path} />}
      <p className="text-xs text-muted">{t('feedReach')}</p>
    </form>
  );
}
