import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { lazyDialog } from '../lazily';

const ImportDialog = lazyDialog(async () => (await import('./import-dialog')).ImportDialog);

const CHOSEN = 'errand-import';

/** Opens the preview, as dropping the file would. */
export const offerImport = (file: File) => dispatchEvent(new CustomEvent(CHOSEN, { detail: file }));

/** The composer and the library take their own drops. */
const isForPage = (event: DragEvent) =>
  !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;

export function ImportDrop() {
  const t = useTranslations('transfer');
  const [dragging, setDragging] = useState(false);
  const [file, setFile] = useState<File>();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    function take(event: DragEvent): boolean {
      if (!isForPage(event)) return false;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      return !document.querySelector('dialog[open]');
    }
    function drop(event: DragEvent) {
      setDragging(false);
      if (take(event)) setFile(event.dataTransfer?.files[0]);
    }
    addEventListener('dragover', (event) => setDragging(take(event)), { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', drop, { signal });
    addEventListener(CHOSEN, (event) => setFile((event as CustomEvent<File>).detail), { signal });
    return () => leaving.abort();
  }, []);

  if (file) return <ImportDialog file={file} onClose={() => setFile(undefined)} />;
  return (
    dragging && (
      <div className="pointer-events-none fixed inset-2 z-50 rounded-2xl border-2 border-dashed border-accent">
        <p className="mx-auto mt-16 w-fit max-w-[90%] rounded-xl bg-accent px-4 py-2 text-sm font-medium text-on-accent shadow-float">
          {t('dropHint')}
        </p>
      </div>
    )
  );
}
