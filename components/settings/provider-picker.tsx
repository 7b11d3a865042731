import { useTranslations } from 'use-intl';
import { type Provider, PROVIDERS } from '@/lib/models/providers';

export function ProviderPicker({
  value,
  onChange,
}: {
  value: Provider;
  onChange: (provider: Provider) => void;
}) {
  const t = useTranslations('models');
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-medium">{t('provider')}</legend>
      <div className="grid grid-cols-3 gap-1.5">
        {PROVIDERS.map((provider) => (
          <label
            key={provider}
            className="relative grid h-9 place-items-center rounded-lg border bg-card text-sm outline-offset-1 outline-accent transition-colors hover:bg-hover has-checked:border-accent has-checked:bg-accent-soft has-checked:font-medium has-checked:text-accent has-focus-visible:outline-2 pointer-coarse:h-11"
          >
            <input
              type="radio"
              name="provider"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={provider === value}
              onChange={() => onChange(provider)}
            />
            {t(provider)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
