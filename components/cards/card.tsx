import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

const TONES = { plain: 'text-muted', done: 'text-accent', waiting: 'text-warn', failed: 'text-danger' };

interface Props {
  icon: LucideIcon;
  title: string;
  tone?: keyof typeof TONES;
  action?: ReactNode;
  /** A line under the title, such as why it failed. */
  note?: string;
  /** For a card that takes the focus when its buttons go. */
  ref?: Ref<HTMLFieldSetElement>;
  children?: ReactNode;
}

/** The frame of every tool's card. Tests and screen readers find it as a group named by its title. */
export function Card({ icon: Icon, title, tone = 'plain', action, note, ref, children }: Props) {
  return (
    <fieldset aria-label={title} ref={ref} tabIndex={ref ? -1 : undefined} className="min-w-0 sheet text-sm">
      <div className="flex min-h-12 items-center gap-2 py-2 pr-2 pl-4">
        <Icon size={16} className={clsx(TONES[tone], Icon === LoaderCircle && 'animate-spin')} />
        <span className="min-w-0 grow font-medium wrap-anywhere">{title}</span>
        {action}
      </div>
      {note && <p className="pr-4 pb-3 pl-10 wrap-anywhere text-muted">{note}</p>}
      {children}
    </fieldset>
  );
}

export function WorkingCard({ title }: { title: string }) {
  return <Card icon={LoaderCircle} title={title} />;
}
