import { useTranslations } from 'use-intl';

export function LateMark() {
  const t = useTranslations('reminders');
  return (
    <span className="ml-2 rounded-md bg-warn-soft px-1.5 py-0.5 text-xs whitespace-nowrap text-warn">
      {t('late')}
    </span>
  );
}
