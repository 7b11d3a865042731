import { type ComponentProps, useEffect, useEffectEvent, useState } from 'react';
import { isComposing } from '../shell/keys';
import { Input } from '../ui/field';

interface Props extends ComponentProps<typeof Input> {
  saved: string;
  onSave: (value: string) => void;
}

/** Saves on Enter and on leaving, and only what was typed: until then it follows `saved`. */
export function SavedInput({ saved, onSave, ...props }: Props) {
  const [draft, setDraft] = useState<string>();
  function finish() {
    if (draft !== undefined && draft.trim() !== saved) onSave(draft.trim());
    setDraft(undefined);
  }
  // Esc closes the dialog without a blur.
  const onLeave = useEffectEvent(finish);
  useEffect(() => () => onLeave(), []);
  return (
    <Input
      value={draft ?? saved}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && !isComposing(event.nativeEvent) && finish()}
      {...props}
    />
  );
}
