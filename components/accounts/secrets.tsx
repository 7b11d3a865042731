import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Page } from '@/lib/http/page';
import { api } from '../api';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Input } from '../ui/field';
import { LoadState } from '../ui/load-state';
import { Notice } from '../ui/notice';
import { SettingRow } from '../ui/setting-row';
import { useSubmit } from '../ui/use-submit';

export function ShownOnce({ label, secret }: { label: string; secret: string }) {
  const t = useTranslations('accounts');
  const [refusal, setRefusal] = useState<string>();
  return (
    <div className="grid gap-2 rounded-xl bg-accent-soft p-3">
      <output className="text-sm text-accent">{t('shownOnce')}</output>
      <div className="flex items-center gap-2">
        <Input readOnly aria-label={label} value={secret} className="font-mono" />
        <CopyButton text={secret} variant="outline" onRefused={setRefusal} />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </div>
  );
}

function Row({ label, hint, revoke }: { label: string; hint: string; revoke: () => Promise<void> }) {
  const t = useTranslations('accounts');
  const { pending, failure, onSubmit } = useSubmit(revoke);
  return (
    <form onSubmit={onSubmit} className="grid gap-2 py-2 wrap-anywhere">
      <SettingRow label={label} hint={hint}>
        <Button type="submit" variant="danger" aria-disabled={pending} aria-label={t('revokeOne', { label })}>
          {t('revoke')}
        </Button>
      </SettingRow>
      {failure && <Notice tone="error">{failure}</Notice>}
    </form>
  );
}

interface Props<Item, Created> {
  url: string;
  words: { about: string; create: string; created: string; none: string };
  describe: (item: Item) => { label: string; hint: string };
  secretOf: (created: Created) => string;
  /** The fields of a new one. */
  children?: ReactNode;
}

/** Things that are made, shown once, listed and revoked: tokens and invitations. */
export function Secrets<Item extends { id: string }, Created extends Item>({
  url,
  words,
  describe,
  secretOf,
  children,
}: Props<Item, Created>) {
  const { data, error, mutate } = useSWR<Page<Item>, unknown>(url);
  const [created, setCreated] = useState<Created>();
  const { pending, failure, onSubmit } = useSubmit(async (values) => {
    setCreated(await api<Created>('POST', url, values));
    await mutate();
  });

  async function revoke(id: string) {
    await api('DELETE', `${url}/${id}`);
    if (created?.id === id) setCreated(undefined);
    await mutate();
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-sm text-muted">{words.about}</p>
      <form onSubmit={onSubmit} className="flex items-center gap-2">
        {children}
        <Button type="submit" variant="primary" aria-disabled={pending} className="min-h-9">
          {words.create}
        </Button>
      </form>
      {failure && <Notice tone="error">{failure}</Notice>}
      {created && <ShownOnce key={created.id} label={words.created} secret={secretOf(created)} />}
      <LoadState data={data} error={error} retry={mutate} />
      {data?.items.length === 0 && <p className="text-sm text-muted">{words.none}</p>}
      <ul className="divide-y empty:hidden">
        {data?.items.map((item) => (
          <li key={item.id}>
            <Row {...describe(item)} revoke={() => revoke(item.id)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
