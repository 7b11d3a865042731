import { type ComponentProps, useEffect, useEffectEvent, useState } from 'react';
import { isComposing } from '../shell/keys';
import { Input } from '../ui/field';

interface Props extends ComponentProps<typeof Input> {
  saved: string;
  /** After a failure `onDone` is not called, and what was typed stays. */
  onSave: (value: string, onDone: () => void) => void;
}

/** Saves on Enter and on leaving, and only what was typed: until then it follows `saved`. */
export function SavedInput({ saved, onSave, ...props }: Props) {
  const [draft, setDraft] = useState<string>();
  function finish() {
    const value = draft?.trim() ?? saved;
    if (value === saved || (props.required && !value)) setDraft(undefined);
    else onSave(value, () => setDraft((now) => (now === draft ? undefined : now)));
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
