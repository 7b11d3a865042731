import { useSyncExternalStore } from 'react';

/** A map that the whole page shares. Only event handlers write to it, so on the server it stays empty. */
export function sharedMap<Key, Value>() {
  const empty: ReadonlyMap<Key, Value> = new Map();
  const listeners = new Set<() => void>();
  let current = empty;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return {
    useAll: () =>
      useSyncExternalStore(
        subscribe,
        () => current,
        () => empty,
      ),
    update(edit: (draft: Map<Key, Value>) => unknown) {
      const draft = new Map(current);
      edit(draft);
      current = draft;
      for (const listener of listeners) listener();
    },
  };
}
