import { useFormatter, useTranslations } from 'use-intl';
import type { ApiToken, Invitation, NewApiToken, NewInvitation } from '@/lib/accounts/account';
import { Input } from '../ui/field';
import { Secrets } from './secrets';

function useMoment() {
  const format = useFormatter();
  return (instant: string) => format.dateTime(new Date(instant), { dateStyle: 'medium', timeStyle: 'short' });
}

export function TokensSection() {
  const t = useTranslations('accounts');
  const moment = useMoment();
  return (
    <Secrets<ApiToken, NewApiToken>
      url="/api/tokens"
      words={{
        about: t('tokensAbout'),
        create: t('createToken'),
        created: t('newToken'),
        none: t('noTokens'),
      }}
      describe={({ name, createdAt, lastUsedAt }) => ({
        label: name,
        hint: t(lastUsedAt ? 'lastUsed' : 'neverUsed', { when: moment(lastUsedAt ?? createdAt) }),
      })}
      secretOf={({ token }) => token}
    >
      <Input
        name="name"
        required
        autoComplete="off"
        aria-label={t('tokenName')}
        placeholder={t('tokenName')}
      />
    </Secrets>
  );
}

export function InvitationsSection() {
  const t = useTranslations('accounts');
  const moment = useMoment();
  return (
    <Secrets<Invitation, NewInvitation>
      url="/api/invitations"
      words={{
        about: t('invitationsAbout'),
        create: t('invite'),
        created: t('invitationLink'),
        none: t('noInvitations'),
      }}
      describe={({ createdAt, expiresAt }) => ({
        label: t('invitationMade', { when: moment(createdAt) }),
        hint: t('expires', { when: moment(expiresAt) }),
      })}
      secretOf={({ invitation }) => `${location.origin}/join#${invitation}`}
    />
  );
}
