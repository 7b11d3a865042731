export const PASSWORD_LENGTH = { min: 8, max: 128 };

export interface Account {
  id: string;
  name: string;
  email: string;
  admin: boolean;
}

/** Who is looking at a page. With accounts off that is always the local owner, an admin without a name. */
export interface Viewer {
  accounts: boolean;
  /** Nobody has made the first account yet. */
  needsSetup: boolean;
  user: Account | null;
}

export interface ApiToken {
  id: string;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
}

/** Only a hash is kept, so this is the one time that the token is shown. */
export type NewApiToken = ApiToken & { token: string };

export interface Invitation {
  id: string;
  createdAt: string;
  expiresAt: string;
}

export type NewInvitation = Invitation & { invitation: string };
