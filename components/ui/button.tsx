import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const BASE =
  'inline-flex shrink-0 items-center justify-center rounded-lg transition-colors disabled:opacity-50 aria-disabled:opacity-50!';

const VARIANTS = {
  primary: 'bg-accent text-on-accent enabled:hover:opacity-90',
  outline: 'border bg-card hover:bg-hover',
  quiet: 'text-muted hover:bg-hover hover:text-ink',
  danger: 'text-danger hover:bg-danger-soft',
};

type Variant = keyof typeof VARIANTS;
type Props = ComponentProps<'button'> & { variant?: Variant };

/** For a link that should look like a button. */
export const buttonClass = (variant: Variant = 'outline') =>
  clsx(BASE, VARIANTS[variant], 'h-8 gap-1.5 px-3 text-sm font-medium whitespace-nowrap pointer-coarse:h-11');

export function Button({ variant, className, ...props }: Props) {
  return <button type="button" className={clsx(buttonClass(variant), className)} {...props} />;
}

export function IconButton({
  icon: Icon,
  label,
  variant = 'quiet',
  className,
  ...props
}: Props & { icon: LucideIcon; label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, VARIANTS[variant], 'size-8 pointer-coarse:size-11', className)}
      {...props}
    >
      <Icon size={16} />
    </button>
  );
}
