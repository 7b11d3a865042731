import { useSyncExternalStore } from 'react';

/** A value that the whole page shares. Only event handlers set it, so on the server it stays `initial`. */
export function shared<Value>(initial: Value) {
  const listeners = new Set<() => void>();
  let current = initial;
  const get = () => current;

  function set(next: Value) {
    current = next;
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return { get, set, subscribe, useValue: () => useSyncExternalStore(subscribe, get, () => initial) };
}

export function sharedMap<Key, Value>() {
  const { set, ...map } = shared<ReadonlyMap<Key, Value>>(new Map());
  function update(edit: (draft: Map<Key, Value>) => unknown) {
    const draft = new Map(map.get());
    edit(draft);
    set(draft);
  }
  return { ...map, update };
}
