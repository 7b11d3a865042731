'use client';

import Link from 'next/link';
import { useTranslations } from 'use-intl';
import { DeadEnd } from '@/components/shell/dead-end';
import { buttonClass } from '@/components/ui/button';

export default function NotFound() {
  const t = useTranslations('chat');
  return (
    <main className="flex h-dvh">
      <DeadEnd title={t('pageMissing')} hint={t('pageMissingHint')}>
        <Link href="/" className={buttonClass('primary')}>
          {t('backToChat')}
        </Link>
      </DeadEnd>
    </main>
  );
}
