import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Field, Input, Select } from '../ui/field';
import type { Draft } from './draft';
import { useScheduleWords } from './words';

const REPEATS = [
  'FREQ=DAILY',
  'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  'FREQ=WEEKLY',
  'FREQ=WEEKLY;INTERVAL=2',
  'FREQ=MONTHLY',
  'FREQ=YEARLY',
];
const LEADS = ['5', '15', '30', '60', '120', '1440', '10080'];
const CUSTOM = 'custom';

/** A value that the chat or an import set is a choice too, though it is none of ours. */
const including = (choices: string[], value: string) =>
  !value || choices.includes(value) ? choices : [value, ...choices];

interface Props {
  draft: Draft;
  set: (fields: Partial<Draft>) => void;
}

export function ScheduleFields({ draft, set }: Props) {
  const t = useTranslations('todos');
  const words = useScheduleWords();
  const [custom, setCustom] = useState(false);
  const [repeats] = useState(() => including(REPEATS, draft.repeat));
  const [zones] = useState(() => including(Intl.supportedValuesOf('timeZone'), draft.timeZone));
  // Without a lead a to-do reminds when it is due, just as with 0, so the two are one choice.
  const [leads] = useState(() =>
    including([draft.remindBefore === '' ? '' : '0', ...LEADS], draft.remindBefore),
  );

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field label={t('date')}>
          <Input
            type="date"
            min="1900-01-01"
            max="2199-12-31"
            required={draft.repeat !== ''}
            value={draft.dueDate}
            onChange={({ target }) => set({ dueDate: target.value })}
          />
        </Field>
        <Field label={t('time')}>
          <Input
            type="time"
            value={draft.dueTime}
            onChange={({ target }) => set({ dueTime: target.value })}
          />
        </Field>
        <Field label={t('repeat')}>
          <Select
            value={custom ? CUSTOM : draft.repeat}
            onChange={({ target }) => {
              setCustom(target.value === CUSTOM);
              if (target.value !== CUSTOM) set({ repeat: target.value });
            }}
          >
            <option value="">{t('never')}</option>
            {repeats.map((rule) => (
              <option key={rule} value={rule}>
                {words.repeat(rule)}
              </option>
            ))}
            <option value={CUSTOM}>{t('custom')}</option>
          </Select>
        </Field>
        <Field label={t('remind')}>
          <Select value={draft.remindBefore} onChange={({ target }) => set({ remindBefore: target.value })}>
            {leads.map((minutes) => (
              <option key={minutes} value={minutes}>
                {words.reminder(Number(minutes))}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {custom && (
        <Field label={t('rule')} hint={t('ruleHint')}>
          <Input
            required
            pattern=".*([Ff][Rr][Ee][Qq])=.+"
            title={t('ruleHint')}
            spellCheck={false}
            autoCapitalize="characters"
            className="font-mono"
            value={draft.repeat}
            onChange={({ target }) => set({ repeat: target.value })}
          />
        </Field>
      )}
      <Field label={t('zone')}>
        <Select value={draft.timeZone} onChange={({ target }) => set({ timeZone: target.value })}>
          <option value="">{t('myZone')}</option>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </Select>
      </Field>
    </>
  );
}
