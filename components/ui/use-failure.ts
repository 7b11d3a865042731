import { useState } from 'react';
import { useErrorText } from '../api';
import { toastError } from '../shell/toast-error';
import { useIsMounted } from './use-is-mounted';

/** For work that may outlast its form. A failure is `failure` while the form is there, and a toast once it is closed. */
export function useFailure() {
  const errorText = useErrorText();
  const [failure, setFailure] = useState<string>();
  const [pending, setPending] = useState(false);
  const isMounted = useIsMounted();

  /** A closed form's `onDone` is not called: it would close whatever has been opened since. */
  async function attempt(work: () => Promise<unknown>, onDone?: () => void) {
    setFailure(undefined);
    setPending(true);
    try {
      await work();
      if (isMounted()) onDone?.();
    } catch (error) {
      (isMounted() ? setFailure : toastError)(errorText(error));
    }
    setPending(false);
  }

  return { attempt, pending, failure };
}
