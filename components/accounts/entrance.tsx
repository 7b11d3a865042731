import { type ReactNode, useSyncExternalStore } from 'react';
import { Mark } from '../shell/wordmark';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useSubmit, type Values } from '../ui/use-submit';

interface Props {
  title: string;
  hint: string;
  action: string;
  send: (values: Values) => Promise<unknown>;
  next?: string;
  footer?: ReactNode;
  children: ReactNode;
}

const never = () => () => {};

/** A page with one form, which ends in being signed in. */
export function Entrance({ title, hint, action, send, next = '/', footer, children }: Props) {
  // Until the script has arrived, the browser would submit the form itself.
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const { pending, failure, onSubmit } = useSubmit(async (values) => {
    await send(values);
    // A whole new page, in this user's language and theme. The form stays busy until it has come.
    location.replace(next);
    await new Promise(() => {});
  });

  return (
    <main className="flex h-dvh overflow-y-auto">
      <div className="m-auto grid w-full max-w-sm gap-6 px-4 py-10">
        <div className="grid justify-items-center gap-2 text-center">
          <Mark size={40} />
          <h1 className="mt-2 text-xl font-semibold tracking-tight">{title}</h1>
          <p className="text-sm text-balance text-muted">{hint}</p>
        </div>
        <form
          method="post"
          onSubmit={onSubmit}
          className="grid gap-4 rounded-2xl border bg-card p-6 shadow-card"
        >
          {children}
          {failure && <Notice tone="error">{failure}</Notice>}
          <Button
            type="submit"
            variant="primary"
            disabled={!ready}
            aria-disabled={pending}
            className="mt-2 min-h-9"
          >
            {action}
          </Button>
        </form>
        {footer && <p className="text-center text-xs text-balance text-muted">{footer}</p>}
      </div>
    </main>
  );
}
