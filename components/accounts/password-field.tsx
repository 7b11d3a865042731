import { useTranslations } from 'use-intl';
import { PASSWORD_LENGTH } from '@/lib/accounts/account';
import { Field, Input } from '../ui/field';

export function PasswordField({ label, name, isNew }: { label: string; name: string; isNew?: boolean }) {
  const t = useTranslations('accounts');
  return (
    <Field label={label} hint={isNew && t('passwordHint', { min: PASSWORD_LENGTH.min })}>
      <Input
        type="password"
        name={name}
        required
        autoComplete={isNew ? 'new-password' : 'current-password'}
        minLength={isNew ? PASSWORD_LENGTH.min : undefined}
      />
    </Field>
  );
}
