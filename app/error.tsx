'use client';

import { useTranslations } from 'use-intl';
import { DeadEnd } from '@/components/shell/dead-end';
import { Button } from '@/components/ui/button';

export default function ErrorPage() {
  const t = useTranslations('chat');
  return (
    <main className="flex h-dvh">
      <DeadEnd title={t('pageFailed')} hint={t('pageFailedHint')}>
        <Button variant="primary" onClick={() => location.reload()}>
          {t('reload')}
        </Button>
      </DeadEnd>
    </main>
  );
}
