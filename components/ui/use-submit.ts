import { type SubmitEvent, useState } from 'react';
import { useFailure } from './use-failure';

export type Values = Record<string, FormDataEntryValue>;

/** Runs `send` with a form's named fields. Success empties the form; a failure leaves what was typed. */
export function useSubmit(send: (values: Values) => Promise<unknown>, onDone?: () => void) {
  const { failure, attempt } = useFailure();
  const [stage, setStage] = useState<'pending' | 'settled'>();
  const pending = stage === 'pending';

  async function submit(form: HTMLFormElement) {
    setStage('pending');
    await attempt(async () => {
      await send(Object.fromEntries(new FormData(form)));
      form.reset();
    }, onDone);
    setStage('settled');
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!pending) void submit(event.currentTarget);
  }

  return { pending, done: stage === 'settled' && !failure, failure, onSubmit };
}
