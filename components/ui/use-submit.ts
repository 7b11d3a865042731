import { type SubmitEvent, useState } from 'react';
import { useFailure } from './use-failure';

export type Values = Record<string, FormDataEntryValue>;

/** Sends a form's named fields. Success calls `onDone`, or else empties the form; a failure leaves what was typed. */
export function useSubmit(send: (values: Values) => Promise<unknown>, onDone?: () => void) {
  const { attempt, pending, failure } = useFailure();
  const [done, setDone] = useState(false);

  function submit(form: HTMLFormElement) {
    setDone(false);
    function empty() {
      form.reset();
      setDone(true);
    }
    void attempt(() => send(Object.fromEntries(new FormData(form))), onDone ?? empty);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!pending) submit(event.currentTarget);
  }

  return { pending, done, failure, onSubmit };
}
