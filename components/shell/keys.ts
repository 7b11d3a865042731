import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

/** Safari ends the composition before it sends the key that ended it, and marks that key only by its code. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

export const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches('input:not([type=checkbox], [type=radio]), textarea, select');

/** Hears the keys that nothing else has used: no field, no input method and no open dialog. `first` comes before other listeners. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void, { first = false } = {}) {
  const hear = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!event.defaultPrevented && !isComposing(event) && !document.querySelector('dialog[open]'))
        hear(event);
    };
    window.addEventListener('keydown', listener, first);
    return () => window.removeEventListener('keydown', listener, first);
  }, [first]);
}

const never = () => () => {};

export const useModifierName = () =>
  useSyncExternalStore(
    never,
    () => (/Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl'),
    () => 'Ctrl',
  );
