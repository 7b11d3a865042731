import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api';
import { useViewer } from '../providers';
import { turnPushOff } from '../reminders/push';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Field, Input } from '../ui/field';
import { Notice } from '../ui/notice';
import { SettingRow } from '../ui/setting-row';
import { useSubmit } from '../ui/use-submit';
import { handDeviceTo } from './device';
import { PasswordField } from './password-field';

async function leave() {
  await handDeviceTo(null);
  location.replace('/sign-in');
}

async function signOut(everywhere: boolean) {
  // First, while the server still knows whose pushes they are. A browser without push must still get out.
  await turnPushOff().catch(() => {});
  await api('POST', '/api/auth/sign-out', { everywhere });
  await leave();
}

function SignOut({ label, hint, everywhere = false }: { label: string; hint: string; everywhere?: boolean }) {
  const t = useTranslations('accounts');
  const { pending, failure, onSubmit } = useSubmit(() => signOut(everywhere));
  return (
    <form onSubmit={onSubmit} className="grid gap-2">
      <SettingRow label={label} hint={hint}>
        <Button type="submit" aria-disabled={pending}>
          {t(everywhere ? 'signOutEverywhere' : 'signOut')}
        </Button>
      </SettingRow>
      {failure && <Notice tone="error">{failure}</Notice>}
    </form>
  );
}

function ChangePassword({ email }: { email: string }) {
  const t = useTranslations('accounts');
  const { pending, done, failure, onSubmit } = useSubmit((values) =>
    api('POST', '/api/account/password', values),
  );
  return (
    <form onSubmit={onSubmit} className="grid gap-3 border-y py-4">
      {/* Tells a password manager whose password changes. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <div className="grid gap-3 sm:grid-cols-2">
        <PasswordField label={t('currentPassword')} name="current" />
        <PasswordField label={t('newPassword')} name="next" isNew />
      </div>
      <Button type="submit" aria-disabled={pending} className="justify-self-end">
        {t('changePassword')}
      </Button>
      {done && <Notice tone="success">{t('passwordChanged')}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
    </form>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('accounts');
  const [password, setPassword] = useState('');
  const run = () => api('DELETE', '/api/account', { password }).then(leave);
  return (
    <Confirm title={t('deleteTitle')} action="delete" run={run} onClose={onClose}>
      <p className="text-sm text-muted">{t('deleteWarning')}</p>
      <Field label={t('password')}>
        <Input
          type="password"
          required
          data-autofocus
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </Field>
    </Confirm>
  );
}

export function AccountSection() {
  const t = useTranslations('accounts');
  const { user } = useViewer();
  const [deleting, setDeleting] = useState(false);
  if (!user) return null;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-center gap-3">
        <div className="min-w-0 grow wrap-anywhere">
          <p className="font-semibold">{user.name}</p>
          <p className="text-sm text-muted">{user.email}</p>
        </div>
        {user.admin && (
          <span className="shrink-0 rounded-full bg-accent-soft px-2.5 py-1 text-xs font-medium text-accent">
            {t('admin')}
          </span>
        )}
      </div>
      <ChangePassword email={user.email} />
      <SignOut label={t('thisDevice')} hint={t('thisDeviceHint')} />
      <SignOut label={t('allDevices')} hint={t('allDevicesHint')} everywhere />
      <div className="border-t pt-4">
        <SettingRow label={t('deleteLabel')} hint={t('deleteHint')}>
          <Button variant="danger" className="border" onClick={() => setDeleting(true)}>
            {t('deleteAction')}
          </Button>
        </SettingRow>
      </div>
      {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </div>
  );
}
