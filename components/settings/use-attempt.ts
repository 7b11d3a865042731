import { useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Guided } from '@/lib/models/schema';
import { api, useErrorText } from '../api';
import { toastError } from '../shell/toast-error';
import { useIsMounted } from '../ui/use-is-mounted';

interface Attempt {
  running?: 'test' | 'save' | 'disconnect';
  saved?: boolean;
  outcome?: { tone: 'success' | 'error'; text: string };
}

/** The latest thing tried on a connection. An answer that comes after an edit is about other values, and is dropped. */
export function useAttempt() {
  const t = useTranslations('models');
  const errorText = useErrorText();
  const [attempt, setAttempt] = useState<Attempt>({});
  const isMounted = useIsMounted();
  const latest = useRef(attempt);

  function show(next: Attempt) {
    latest.current = next;
    setAttempt(next);
  }

  async function run(running: Attempt['running'], work: () => Promise<string | undefined>) {
    const started = { running };
    show(started);
    const ended = await work().then(
      (text): Attempt => (text ? { saved: running === 'save', outcome: { tone: 'success', text } } : {}),
      (error: unknown): Attempt => ({ outcome: { tone: 'error', text: errorText(error) } }),
    );
    if (latest.current === started) show(ended);
    // Whoever closed the dialog must not think that it was saved.
    if (!isMounted() && running !== 'test' && ended.outcome?.tone === 'error') toastError(ended.outcome.text);
  }

  const test = (connection: object) =>
    run('test', async () => {
      const result = await api<{ model: string; guided: Guided; milliseconds: number }>(
        'POST',
        '/api/model/test',
        connection,
      );
      return t(result.guided === 'off' ? 'passed' : 'passedGuided', {
        model: result.model,
        seconds: Math.max(0.1, result.milliseconds / 1000),
      });
    });

  return { ...attempt, run, test, clear: () => show({}) };
}
