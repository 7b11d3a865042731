import { useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { defaultContextTokens, isHosted, type Provider } from '@/lib/models/providers';
import type { ConnectionView, Guided, ModelStatus } from '@/lib/models/schema';
import { api } from '../api';
import { Button } from '../ui/button';
import { Field, Input, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { type Draft, startDraft, toRequest } from './model-draft';
import { ModelNameField } from './model-name-field';
import { ProviderPicker } from './provider-picker';
import { useAttempt } from './use-attempt';
import { useModelList } from './use-model-list';
import { useModelStatus } from './use-model-status';

const GUIDED: Guided[] = ['off', 'schema', 'grammar'];

export function ModelForm({ saved, onClose }: { saved: ConnectionView | null; onClose: () => void }) {
  const t = useTranslations('models');
  const common = useTranslations('common');
  const { mutate } = useModelStatus();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(() => startDraft(saved?.provider ?? 'openai', saved));
  const [confirming, setConfirming] = useState(false);
  const attempt = useAttempt();
  const list = useModelList(([first = '']) => setDraft((now) => ({ ...now, model: now.model || first })));

  // On a phone the outcome appears below the fold.
  useEffect(() => {
    if (attempt.outcome) form.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [attempt.outcome]);

  const hasKey = saved?.key === 'set';
  const keepsKey = (now: Draft) => hasKey && saved.baseUrl === now.baseUrl.trim().replace(/\/+$/, '');
  const canList = (now: Draft) =>
    Boolean(now.baseUrl && (!isHosted(now.provider) || now.apiKey || keepsKey(now)));
  const listOnce = () => canList(draft) && !list.names && !list.loading && void list.load(toRequest(draft));

  function edit(patch: Partial<Draft>) {
    setDraft((now) => ({ ...now, ...patch }));
    attempt.clear();
    if ('baseUrl' in patch || 'apiKey' in patch) list.clear();
  }

  function pick(provider: Provider) {
    const next = startDraft(provider, saved);
    edit(next);
    if (canList(next)) void list.load(toRequest(next));
  }

  const save = () =>
    attempt.run('save', async () => {
      const status = await api<ModelStatus>('PUT', '/api/model', toRequest(draft));
      await mutate(status, { revalidate: false });
      setDraft(startDraft(draft.provider, status.connection));
      return t('saved', { model: draft.model });
    });

  const disconnect = () =>
    attempt.run('disconnect', async () => {
      setConfirming(false);
      await mutate(await api<ModelStatus>('DELETE', '/api/model'), { revalidate: false });
      edit(startDraft(draft.provider, null));
      return undefined;
    });

  const typed = (name: keyof Draft) => ({
    value: draft[name],
    onChange: (event: { target: { value: string } }) => edit({ [name]: event.target.value }),
  });
  const keyMoved = hasKey && saved.provider === draft.provider && !keepsKey(draft);

  return (
    <form
      ref={form}
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <ProviderPicker value={draft.provider} onChange={pick} />
      <Field label={t('baseUrl')} hint={t('baseUrlHint', { provider: draft.provider })}>
        <Input
          required
          type="url"
          placeholder="https://example.com/v1"
          {...typed('baseUrl')}
          onBlur={listOnce}
        />
      </Field>
      <Field label={t('apiKey')} hint={t(keyMoved ? 'keyMoved' : 'keyHint')}>
        <Input
          type="password"
          autoComplete="new-password"
          required={isHosted(draft.provider) && !keepsKey(draft)}
          placeholder={keepsKey(draft) ? t('keyKept') : isHosted(draft.provider) ? '' : t('keyOptional')}
          {...typed('apiKey')}
          onBlur={listOnce}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-[1fr_10rem]">
        <ModelNameField
          value={draft.model}
          list={list}
          guided={draft.guided !== 'off'}
          onChange={(model) => edit({ model })}
          onList={draft.baseUrl ? () => void list.load(toRequest(draft)) : undefined}
        />
        <Field label={t('contextTokens')} hint={t('contextHint')}>
          <Input
            type="number"
            min={1024}
            max={10_000_000}
            placeholder={String(defaultContextTokens(draft.provider, draft.baseUrl))}
            {...typed('contextTokens')}
          />
        </Field>
      </div>
      <Field label={t('guided')} hint={t('guidedHint')}>
        <Select {...typed('guided')}>
          {GUIDED.map((guided) => (
            <option key={guided} value={guided}>
              {t('guidedAs', { guided })}
            </option>
          ))}
        </Select>
      </Field>
      {attempt.outcome && (
        <Notice
          tone={attempt.outcome.tone}
          action={attempt.saved && <Button onClick={onClose}>{t('startChat')}</Button>}
        >
          {attempt.outcome.text}
        </Notice>
      )}
      {confirming && <Notice tone="warning">{t('confirmDisconnect')}</Notice>}
      <div className="flex scroll-mb-6 justify-end gap-2">
        {saved && (
          <Button
            variant="danger"
            className="mr-auto -ml-3"
            onClick={() => (confirming ? void disconnect() : setConfirming(true))}
          >
            {t(confirming ? 'reallyDisconnect' : 'disconnect')}
          </Button>
        )}
        {confirming ? (
          <Button onClick={() => setConfirming(false)}>{common('cancel')}</Button>
        ) : (
          <>
            <Button
              disabled={attempt.running === 'test'}
              onClick={() => form.current?.reportValidity() && void attempt.test(toRequest(draft))}
            >
              {t(attempt.running === 'test' ? 'testing' : 'test')}
            </Button>
            <Button type="submit" variant="primary" disabled={attempt.running === 'save'}>
              {common('save')}
            </Button>
          </>
        )}
      </div>
    </form>
  );
}
