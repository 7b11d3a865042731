import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, colours: 'bg-hover text-ink' },
  success: { Icon: CircleCheck, colours: 'bg-accent-soft text-accent' },
  warning: { Icon: TriangleAlert, colours: 'bg-warn-soft text-warn' },
  error: { Icon: CircleAlert, colours: 'bg-danger-soft text-danger' },
};

/** What happened, and beside it the next step. */
export function Notice({
  tone,
  action,
  children,
}: {
  tone: keyof typeof TONES;
  action?: ReactNode;
  children: ReactNode;
}) {
  const { Icon, colours } = TONES[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx('flex flex-wrap items-center justify-end gap-2 rounded-xl px-3 py-2 text-sm', colours)}
    >
      <div className="flex min-w-0 grow basis-48 gap-2 py-1">
        <Icon size={16} className="mt-0.5" />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action && <div className="flex gap-2 text-ink">{action}</div>}
    </div>
  );
}
