import { LoaderCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { toast } from 'sonner';
import { useTranslations } from 'use-intl';
import type { DateOrder, ImportPreview, ImportProgress } from '@/lib/transfer/import-report';
import { ApiError, refresh, useErrorText } from '../api';
import { useUndoToast } from '../changes/undo-toast';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { useFailure } from '../ui/use-failure';
import { Preview } from './preview';
import { importFile, previewFile } from './send';

export function ImportDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const t = useTranslations('transfer');
  const common = useTranslations('common');
  const errorText = useErrorText();
  const offerUndo = useUndoToast();
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [read, setRead] = useState<{ preview: ImportPreview; dateOrder?: DateOrder }>();
  const [unread, setUnread] = useState<unknown>();
  const [tries, setTries] = useState(0);
  const [progress, setProgress] = useState<ImportProgress>();
  const { failure, attempt } = useFailure();

  useEffect(() => {
    const leaving = new AbortController();
    previewFile(file, dateOrder, leaving.signal).then(
      (preview) => setRead({ preview, dateOrder }),
      (error: unknown) => leaving.signal.aborted || setUnread(error),
    );
    return () => {
      leaving.abort();
      setUnread(undefined);
    };
  }, [file, dateOrder, tries]);

  async function run() {
    setProgress({ done: 0, total: 0 });
    await attempt(async () => {
      const { imported, change } = await importFile(file, dateOrder, setProgress);
      if (change) offerUndo(t('imported', { count: imported }), change);
      else toast(t('finished'));
      void refresh('/api/');
    }, onClose);
    setProgress(undefined);
  }

  const preview = read?.preview;
  const undecided = Boolean(preview?.ambiguousDates) && !dateOrder;
  const ready =
    preview && read.dateOrder === dateOrder && !undecided && (preview.imported > 0 || preview.others);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4 text-sm">
        <p className="-mt-1 truncate text-muted">{file.name}</p>
        {!preview && !unread && (
          <output className="flex items-center gap-2 py-4 text-muted">
            <LoaderCircle size={16} className="animate-spin" />
            {t('reading')}
          </output>
        )}
        {preview?.ambiguousDates && (
          <Field label={t('dateOrder')} hint={t('ambiguous', preview.ambiguousDates)}>
            <Select
              value={dateOrder ?? ''}
              disabled={Boolean(progress)}
              onChange={({ target }) => setDateOrder(target.value as DateOrder)}
            >
              <option value="" disabled>
                {t('choose')}
              </option>
              <option value="dmy">{t('dmy')}</option>
              <option value="mdy">{t('mdy')}</option>
            </Select>
          </Field>
        )}
        {preview && <Preview preview={preview} />}
        {/* A long preview scrolls beneath the buttons. */}
        <div className="sticky -bottom-6 -mx-6 -mb-6 grid gap-3 border-t bg-page px-6 py-3">
          {unread !== undefined && (
            <Notice
              tone="error"
              action={
                !(unread instanceof ApiError) && (
                  <Button onClick={() => setTries(tries + 1)}>{common('retry')}</Button>
                )
              }
            >
              {errorText(unread)}
            </Notice>
          )}
          {failure && <Notice tone="error">{failure}</Notice>}
          {progress ? (
            <label className="grid gap-1 text-muted">
              {t('importing', { ...progress })}
              <progress
                className="w-full accent-accent"
                max={progress.total || 1}
                value={progress.done || undefined}
              />
            </label>
          ) : (
            <div className="flex justify-end gap-2">
              <Button onClick={onClose}>{common('cancel')}</Button>
              <Button variant="primary" disabled={!ready} onClick={() => void run()}>
                {t('import')}
              </Button>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
