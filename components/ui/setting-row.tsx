import type { ComponentProps, ReactNode } from 'react';

export function SettingRow({ label, hint, children }: { label: string; hint: string; children: ReactNode }) {
  return (
    <div className="flex min-h-10 items-center gap-3">
      <div className="min-w-0 grow">
        <p className="text-sm font-medium">{label}</p>
        <p className="text-xs text-muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}

export function Switch({ on, ...props }: ComponentProps<'button'> & { on: boolean }) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className="group relative h-6 w-10 shrink-0 rounded-full bg-muted/50 p-0.5 transition-colors before:absolute before:-inset-x-0.5 before:-inset-y-2.5 disabled:opacity-50 aria-busy:animate-pulse aria-checked:bg-accent"
      {...props}
    >
      <span className="block size-5 rounded-full bg-card shadow-card transition-transform group-aria-checked:translate-x-4" />
    </button>
  );
}
