import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { useErrorText } from '../api';
import { Button } from './button';

/** A button that spins while it works, and reports a failure in a toast. */
export function Action({
  icon: Icon,
  label,
  run,
}: {
  icon: LucideIcon;
  label: string;
  run: () => Promise<void>;
}) {
  const errorText = useErrorText();
  const [pending, setPending] = useState(false);

  function start() {
    if (pending) return;
    setPending(true);
    run()
      .catch((error: unknown) => toast.error(errorText(error)))
      .finally(() => setPending(false));
  }

  return (
    <Button aria-disabled={pending} onClick={start}>
      {pending ? (
        <LoaderCircle size={16} className="animate-spin text-muted" />
      ) : (
        <Icon size={16} className="text-muted @max-sm:hidden" />
      )}
      {label}
    </Button>
  );
}
