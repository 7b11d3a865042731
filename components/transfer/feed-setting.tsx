import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { ShownOnce } from '../accounts/secrets';
import { api } from '../api';
import { Button } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { Notice } from '../ui/notice';
import { SettingRow } from '../ui/setting-row';
import { useSubmit } from '../ui/use-submit';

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
      <LoadState data={data} error={error} retry={mutate} />
      {exists && path && <ShownOnce label={t('feedAddress')} secret={location.origin + path} />}
      <p className="text-xs text-muted">{t('feedReach')}</p>
    </form>
  );
}
