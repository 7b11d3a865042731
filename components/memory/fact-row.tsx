import { Pencil, Trash2 } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../ui/button';
import { useFocusAfter } from '../ui/use-focus-after';
import { FactForm } from './fact-form';

interface Props extends Pick<ComponentProps<typeof FactForm>, 'onSave'> {
  text: string;
  onForget: () => void;
}

export function FactRow({ text, onSave, onForget }: Props) {
  const t = useTranslations('memory');
  const [editing, setEditing] = useState(false);
  const editButton = useFocusAfter(editing);
  return (
    <li className="flex min-h-12 items-center gap-1 py-1">
      {editing ? (
        <FactForm saved={text} onSave={onSave} onClose={() => setEditing(false)} />
      ) : (
        <>
          <p className="min-w-0 grow text-sm wrap-anywhere">{text}</p>
          <IconButton
            ref={editButton}
            icon={Pencil}
            label={t('edit', { text })}
            onClick={() => setEditing(true)}
          />
          <IconButton icon={Trash2} label={t('forget', { text })} onClick={onForget} />
        </>
      )}
    </li>
  );
}
