import { useEffect, useRef } from 'react';

/** A control that goes away drops the focus. The element with this ref picks it up when `lasting` turns false. */
export function useFocusAfter<Target extends HTMLElement = HTMLButtonElement>(lasting: boolean) {
  const target = useRef<Target>(null);
  const lasted = useRef(lasting);
  useEffect(() => {
    if (lasted.current && !lasting && document.activeElement === document.body)
      target.current?.focus({ preventScroll: true });
    lasted.current = lasting;
  }, [lasting]);
  return target;
}
