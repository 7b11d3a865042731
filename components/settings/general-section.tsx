import type { ChangeEvent } from 'react';
import { useTranslations } from 'use-intl';
import { Field, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { SavedInput } from './saved-input';
import { useSaveSettings } from './use-save-settings';

const spaced = (zone: string) => zone.replaceAll('_', ' ');

export function GeneralSection() {
  const t = useTranslations('settings');
  const tQuick = useTranslations('quick');
  const { settings, save, failure } = useSaveSettings();

  const choice = (name: 'language' | 'timeZone' | 'units' | 'theme') => ({
    value: settings[name],
    onChange: (event: ChangeEvent<HTMLSelectElement>) => save({ [name]: event.target.value }),
  });

  const deviceZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set(['UTC', settings.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort();
  const zoneHint =
    deviceZone === settings.timeZone ? (
      t('timeZoneHint')
    ) : (
      <button type="button" className="text-accent underline" onClick={() => save({ timeZone: deviceZone })}>
        {t('deviceZone', { zone: spaced(deviceZone) })}
      </button>
    );

  return (
    <div className="grid gap-4">
      <Field label={t('language')}>
        <Select {...choice('language')}>
          <option value="en" lang="en">
            English
          </option>
          <option value="zh" lang="zh-CN">
            简体中文
          </option>
        </Select>
      </Field>
      <Field label={t('timeZone')} hint={zoneHint}>
        <Select {...choice('timeZone')}>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {spaced(zone)}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={t('homeCity')} hint={t('homeCityHint')}>
        <SavedInput
          saved={settings.homeCity ?? ''}
          maxLength={200}
          placeholder={t('homeCityExample')}
          onSave={(homeCity, onDone) => save({ homeCity }, onDone)}
        />
      </Field>
      <Field label={t('units')}>
        <Select {...choice('units')}>
          <option value="metric">{t('metric')}</option>
          <option value="imperial">{t('imperial')}</option>
        </Select>
      </Field>
      <Field label={t('theme')}>
        <Select {...choice('theme')}>
          <option value="system">{t('system')}</option>
          <option value="light">{t('light')}</option>
          <option value="dark">{t('dark')}</option>
        </Select>
      </Field>
      <label className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1 text-sm font-medium">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          checked={settings.quickCommands}
          onChange={(event) => save({ quickCommands: event.target.checked })}
        />
        {tQuick('setting')}
        <span className="col-start-2 text-xs font-normal text-muted">{tQuick('settingHint')}</span>
      </label>
      {failure ? (
        <Notice tone="error">{failure}</Notice>
      ) : (
        <p className="text-xs text-muted">{t('savedAtOnce')}</p>
      )}
    </div>
  );
}
