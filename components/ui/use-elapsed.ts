import { useEffect, useState } from 'react';

/** Whether this long has passed since the component was first painted. A tab in the background paints nothing. */
export function useElapsed(milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => setElapsed(true), milliseconds);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [milliseconds]);
  return elapsed;
}
