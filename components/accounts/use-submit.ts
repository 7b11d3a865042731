import { type SubmitEvent, useState } from 'react';
import { useErrorText } from '../api';

export type Values = Record<string, FormDataEntryValue>;

/** Runs `send` with a form's named fields. Success empties the form; a failure leaves what was typed. */
export function useSubmit(send: (values: Values) => Promise<unknown>) {
  const errorText = useErrorText();
  const [state, setState] = useState<{ pending?: true; done?: true; failure?: string }>({});

  async function submit(form: HTMLFormElement) {
    setState({ pending: true });
    try {
      await send(Object.fromEntries(new FormData(form)));
      form.reset();
      setState({ done: true });
    } catch (error) {
      setState({ failure: errorText(error) });
    }
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!state.pending) void submit(event.currentTarget);
  }

  return { ...state, onSubmit };
}
