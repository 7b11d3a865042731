import { ChevronDown, RefreshCw } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../ui/button';
import { Field, Input } from '../ui/field';
import type { ModelList } from './use-model-list';

interface Props {
  value: string;
  list: ModelList;
  guided: boolean;
  onChange: (model: string) => void;
  /** Left out while there is no address to ask. */
  onList?: () => void;
}

/** A text box with a menu at its end. A datalist would hide every name that does not match the present one. */
export function ModelNameField({
  value,
  list: { names, loading, failure },
  guided,
  onChange,
  onList,
}: Props) {
  const t = useTranslations('models');
  const hint = loading
    ? t('listing')
    : (failure ??
      (names ? t('listed', { count: names.length }) : t(guided ? 'modelHintGuided' : 'modelHint')));
  return (
    <div className="relative">
      <Field label={t('model')} hint={<span aria-live="polite">{hint}</span>}>
        <Input
          required
          value={value}
          maxLength={200}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          className="pr-20 pointer-coarse:pr-24"
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      <div className="absolute top-6 right-0.5 flex h-9 items-center pointer-coarse:h-11">
        <IconButton icon={RefreshCw} label={t('list')} disabled={!onList} onClick={onList} />
        {names && names.length > 0 && (
          <span className="relative grid size-8 place-items-center rounded-lg text-muted outline-accent hover:bg-hover has-focus-visible:outline-2 pointer-coarse:size-11">
            <ChevronDown size={16} />
            <select
              aria-label={t('choose')}
              value={value}
              className="absolute inset-0 size-full cursor-pointer bg-card text-ink opacity-0"
              onChange={(event) => onChange(event.target.value)}
            >
              {!names.includes(value) && <option hidden>{value}</option>}
              {names.toSorted().map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </span>
        )}
      </div>
    </div>
  );
}
