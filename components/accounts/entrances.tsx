'use client';

import Link from 'next/link';
import { useTranslations } from 'use-intl';
import { api, ApiError } from '../api';
import { Field, Input } from '../ui/field';
import type { Values } from '../ui/use-submit';
import { Entrance } from './entrance';
import { PasswordField } from './password-field';

function Credentials({ isNew }: { isNew?: boolean }) {
  const t = useTranslations('accounts');
  return (
    <>
      {isNew && (
        <Field label={t('name')}>
          <Input name="name" required autoComplete="name" />
        </Field>
      )}
      <Field label={t('email')} hint={isNew && t('emailHint')}>
        <Input type="email" name="email" required autoComplete="username" />
      </Field>
      <PasswordField label={t('password')} name="password" isNew={isNew} />
    </>
  );
}

export function SignIn({ next }: { next: string }) {
  const t = useTranslations('accounts');
  return (
    <Entrance
      title={t('signInTitle')}
      hint={t('signInHint')}
      action={t('signIn')}
      send={(values) => api('POST', '/api/auth/sign-in', values)}
      next={next}
      footer={t('signInHelp')}
    >
      <Credentials />
    </Entrance>
  );
}

export function SetUp() {
  const t = useTranslations('accounts');
  return (
    <Entrance
      title={t('setupTitle')}
      hint={t('setupHint')}
      action={t('create')}
      send={(values) => api('POST', '/api/auth/setup', values)}
    >
      <Field label={t('code')} hint={t('codeHint')}>
        <Input name="code" required autoComplete="off" spellCheck={false} className="font-mono" />
      </Field>
      <Credentials isNew />
    </Entrance>
  );
}

export function Join() {
  const t = useTranslations('accounts');

  async function join(values: Values) {
    // After the `#`, which a browser never sends, so that no server's log holds it.
    const invitation = location.hash.slice(1);
    if (!invitation) throw new ApiError({ code: 'invalid_input', message: t('invitationMissing') });
    await api('POST', '/api/auth/join', { ...values, invitation });
  }

  const signIn = (
    <Link href="/sign-in" prefetch={false} className="py-3 underline hover:text-ink">
      {t('haveAccount')}
    </Link>
  );
  return (
    <Entrance title={t('joinTitle')} hint={t('joinHint')} action={t('create')} send={join} footer={signIn}>
      <Credentials isNew />
    </Entrance>
  );
}
