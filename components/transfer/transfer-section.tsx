import { Download, Upload } from 'lucide-react';
import { useRef } from 'react';
import { useTranslations } from 'use-intl';
import { SettingRow } from '../reminders/setting-row';
import { Button, buttonClass } from '../ui/button';
import { offerImport } from './drop';
import { FeedSetting } from './feed-setting';

const FORMATS = { json: 'JSON', csv: 'CSV', ics: 'iCalendar' };

export function TransferSection({ onClose }: { onClose: () => void }) {
  const t = useTranslations('transfer');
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
            <a href={`/api/export?format=${format}`} download className={buttonClass()}>
              <Download size={16} className="text-muted" />
              {FORMATS[format]}
            </a>
          </SettingRow>
        ))}
      </div>
      <FeedSetting />
    </div>
  );
}
