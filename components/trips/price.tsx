import { useFormatter, useTranslations } from 'use-intl';
import { CREDITS } from '@/lib/travel/credits';
import type { Price } from '@/lib/travel/trip';
import { dotted, useTripWords } from './words';

/** Two lines, or one inside running text: the price, then who gave it and when. */
export function PriceTag({ price }: { price: Price | null }) {
  const t = useTranslations('trips');
  const format = useFormatter();
  const words = useTripWords();
  if (!price) return <span className="text-xs text-muted">{t('priceUnknown')}</span>;
  const checked = format.dateTime(new Date(price.checkedAt), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <>
      <span title={price.text} className="wrap-anywhere text-ink">
        <span className="font-medium">{price.money ? words.money(price.money) : price.text}</span>
        {price.money && <span className="text-xs text-muted"> {t('per', { per: price.per })}</span>}
      </span>{' '}
      <span className="text-xs text-muted">{dotted(CREDITS[price.source].name, checked)}</span>
    </>
  );
}
