import { type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { isComposing } from '../shell/keys';

interface Props {
  id?: string;
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  onEnter: () => void;
  onEscape?: () => void;
}

const BOX = 'col-start-1 row-start-1 max-h-[40dvh] min-w-0 px-2 py-1 wrap-anywhere pointer-coarse:py-2.5';

/** There a field takes no focus unasked: the keyboard would cover what the user came to read. */
export const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/** Grows with its text. Enter sends and Shift+Enter breaks the line, unless an input method is composing. */
export function MessageField({ label, value, onChange, onEnter, onEscape, ...props }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);

  // On a slow connection people type before the page's scripts have run.
  const keepEarlyText = useEffectEvent(() => {
    const typed = field.current?.value;
    if (typed && typed !== value) onChange(typed);
  });
  useLayoutEffect(() => keepEarlyText(), []);

  useEffect(() => {
    if (isTouchScreen()) return;
    field.current?.focus();
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Enter' && !event.shiftKey) onEnter();
    else if (event.key === 'Escape' && onEscape) onEscape();
    else return;
    event.preventDefault();
  }

  return (
    <div className="grid min-w-0 grow">
      {/* An unseen copy of the text gives the field its height. */}
      <div
        aria-hidden
        data-text={`${value} `}
        className={`${BOX} invisible overflow-hidden whitespace-pre-wrap after:content-[attr(data-text)]`}
      />
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        enterKeyHint="send"
        value={value}
        className={`${BOX} resize-none outline-none!`}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
        {...props}
      />
    </div>
  );
}
