import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode } from 'react';

// 16 px on touch screens, or iOS zooms in on focus.
const CONTROL =
  'w-full min-w-0 rounded-lg border bg-card px-3 text-sm -outline-offset-1! disabled:opacity-60 pointer-coarse:text-base';
const ONE_LINE = 'h-9 pointer-coarse:h-11';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input className={clsx(CONTROL, ONE_LINE, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return <select className={clsx(CONTROL, ONE_LINE, className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea className={clsx(CONTROL, 'py-2', className)} {...props} />;
}

export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label className="grid gap-1">
        <span className="text-sm font-medium">{label}</span>
        {children}
      </label>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </div>
  );
}
