import type { ReactNode } from 'react';
import { Mark } from './wordmark';

/** Stands in for a page that cannot be shown. `children` is the way out. */
export function DeadEnd({ title, hint, children }: { title: string; hint: string; children?: ReactNode }) {
  return (
    <div className="m-auto grid max-w-lg justify-items-center gap-2 p-6 text-center whitespace-pre-line">
      <Mark size={40} />
      <h1 className="mt-2 text-xl font-semibold tracking-tight">{title}</h1>
      <p className="mb-4 text-muted">{hint}</p>
      {children}
    </div>
  );
}
