import { boolean, index, text, uuid } from 'drizzle-orm/pg-core';
import { errand, instant, users } from './users';

const createdAt = () => instant().notNull().defaultNow();
const timestamps = () => ({ createdAt: createdAt(), updatedAt: instant().notNull().defaultNow() });

// better-auth dictates the columns of the first four tables, including those for features that Errand leaves off.

/** A user who can sign in. */
export const accounts = errand.table('accounts', {
  id: text()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  email: text().notNull().unique(),
  admin: boolean().notNull().default(false),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  ...timestamps(),
});

const holder = () =>
  text()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });

export const credentials = errand.table(
  'credentials',
  {
    id: text().primaryKey(),
    userId: holder(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    /** A salted scrypt hash. */
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    ...timestamps(),
  },
  (t) => [index('credentials_by_user').on(t.userId)],
);

/** A signed-in browser. `updatedAt` is when it was last seen. */
export const signIns = errand.table(
  'sign_ins',
  {
    id: text().primaryKey(),
    userId: holder(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...timestamps(),
  },
  (t) => [index('sign_ins_by_user').on(t.userId)],
);

export const verifications = errand.table('verifications', {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: instant().notNull(),
  ...timestamps(),
});

export const apiTokens = errand.table(
  'api_tokens',
  {
    id: uuid().primaryKey().defaultRandom(),
    owner: holder(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    createdAt: createdAt(),
    lastUsedAt: instant(),
  },
  (t) => [index('api_tokens_by_owner').on(t.owner)],
);

export const invitations = errand.table('invitations', {
  id: uuid().primaryKey().defaultRandom(),
  owner: holder(),
  hash: text().notNull().unique(),
  createdAt: createdAt(),
  expiresAt: instant().notNull(),
});
