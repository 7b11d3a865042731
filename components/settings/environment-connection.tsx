import { useFormatter, useTranslations } from 'use-intl';
import { defaultContextTokens } from '@/lib/models/providers';
import type { ConnectionView } from '@/lib/models/schema';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useAttempt } from './use-attempt';

export function EnvironmentConnection({ connection }: { connection: ConnectionView }) {
  const t = useTranslations('models');
  const format = useFormatter();
  const { running, outcome, test } = useAttempt();
  const { provider, baseUrl, model, key, contextTokens, guided } = connection;
  const facts = [
    [t('provider'), t(provider)],
    [t('baseUrl'), baseUrl],
    [t('apiKey'), t(key === 'set' ? 'keySet' : 'keyNone')],
    [t('model'), model ?? t('firstModel')],
    [t('contextTokens'), format.number(contextTokens ?? defaultContextTokens(provider, baseUrl))],
    [t('guided'), t('guidedAs', { guided })],
  ];
  return (
    <div className="grid gap-4">
      <Notice tone="info">{t('fromEnvironment')}</Notice>
      <dl className="divide-y text-sm">
        {facts.map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4 py-2.5">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="text-right wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <Button
        className="justify-self-end"
        disabled={Boolean(running)}
        onClick={() => void test({ provider, baseUrl, model })}
      >
        {t(running ? 'testing' : 'test')}
      </Button>
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
    </div>
  );
}
