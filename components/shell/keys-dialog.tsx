import { useTranslations } from 'use-intl';
import { Dialog } from '../ui/dialog';
import { useModifierName } from './keys';

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('chat');
  const modifier = useModifierName();
  const shortcuts = [
    ['keySearch', [modifier, 'K']],
    ['keyNew', ['N']],
    ['keyWrite', ['/']],
    ['send', ['Enter']],
    ['keyBreak', ['Shift', 'Enter']],
    ['keyStop', ['Esc']],
    ['keyToast', [modifier === 'Ctrl' ? 'Alt' : '⌥', 'T']],
    ['keyList', ['?']],
  ] as const;
  return (
    <Dialog title={t('keys')} onClose={onClose}>
      <dl className="divide-y text-sm">
        {shortcuts.map(([action, keys]) => (
          <div key={action} className="flex h-10 items-center justify-between">
            <dt>{t(action)}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <kbd
                  key={key}
                  className="min-w-6 rounded-md border bg-card px-1.5 py-0.5 text-center font-sans text-xs text-muted"
                >
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
