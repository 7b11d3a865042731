import { Download, Upload } from 'lucide-react';
import { useRef } from 'react';
import { useTranslations } from 'use-intl';
import { download } from '../download';
import { Action } from '../ui/action';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { SettingRow } from '../ui/setting-row';
import { useFailure } from '../ui/use-failure';
import { offerImport } from './drop';
import { FeedSetting } from './feed-setting';

const FORMATS = { json: 'JSON', csv: 'CSV', ics: 'iCalendar' };

export function TransferSection({ onClose }: { onClose: () => void }) {
  const t = useTranslations('transfer');
  // A toast would be behind the dialog.
  const { attempt, failure } = useFailure();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div className="grid grid-cols-1 gap-4">
      <SettingRow label={t('import')} hint={t('importHint')}>
        <Button onClick={() => picker.current?.click()}>
          <Upload size={16} className="text-muted" />
          {t('chooseFile')}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (!file) return;
            onClose();
            offerImport(file);
          }}
        />
      </SettingRow>
      <div className="grid gap-3 border-y py-4">
        {(['json', 'csv', 'ics'] as const).map((format) => (
          <SettingRow key={format} label={t(format)} hint={t(`${format}Hint`)}>
            <Action
              icon={Download}
              label={FORMATS[format]}
              run={() => attempt(() => download(`/api/export?format=${format}`))}
            />
          </SettingRow>
        ))}
        {failure && <Notice tone="error">{failure}</Notice>}
      </div>{' '}
      <FeedSetting />
    </div>
  );
}
