import { useFormatter, useTranslations } from 'use-intl';
import { CREDITS } from '@/lib/travel/credits';
import type { Price } from '@/lib/travel/trip';
import { dotted, useTripWords } from './words';

/** The price, then who gave it and when, as two items for the parent to lay out. */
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
  const { money, text, per } = price;
  const free = money?.amount === 0;
  return (
    <>
      <span title={text} className="wrap-anywhere text-ink">
        <span className="font-medium">{free ? t('free') : money ? words.money(money) : text}</span>
        {money && !free && <span className="text-xs text-muted"> {t('per', { per })}</span>}
      </span>
      <span className="text-xs text-muted">{dotted(CREDITS[price.source].name, checked)}</span>
    </>
  );
}
