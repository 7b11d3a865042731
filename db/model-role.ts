import { query } from './client';

/**
 * The role that model-written SQL runs under: it can reach the views in `errand_model` and nothing else.
 * Roles belong to the whole server, so the name is derived from the database user's.
 */
const ROLE_NAME = `'errand_model_' || left(md5(current_user), 8)`;

const CREATE = `
  DO $$ DECLARE name text := ${ROLE_NAME}; BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('errand.migrations'));
    IF to_regrole(name) IS NULL THEN
      EXECUTE format('CREATE ROLE %I', name);
      EXECUTE format('GRANT %I TO %I', name, current_user);
    END IF;
    EXECUTE format('GRANT USAGE ON SCHEMA errand_model TO %I', name);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA errand_model TO %I', name);
  EXCEPTION WHEN insufficient_privilege OR unique_violation OR duplicate_object THEN NULL;
  END $$`;

const INSPECT = `
  SELECT current_user AS "user",
         (SELECT rolname FROM pg_roles
          WHERE rolname = ${ROLE_NAME} AND pg_has_role(oid, 'MEMBER') AND has_schema_privilege(oid, 'errand_model', 'USAGE')) AS role,
         has_function_privilege('public', 'set_config(text, text, boolean)', 'EXECUTE') AS "canSetConfig"`;

interface Isolation {
  /** Whom Errand's own queries run as. */
  user: string;
  /** Null when the database user may not create roles. */
  role: string | null;
  /** While this is true, only the guard keeps a statement from naming another owner. */
  canSetConfig: boolean;
}

const shared = globalThis as { errandIsolation?: Isolation };

export async function prepareModelRole(): Promise<void> {
  await query({ text: CREATE, script: true });
  [shared.errandIsolation] = await query<Isolation>({ text: INSPECT });
}

export const isolation = (): Isolation =>
  shared.errandIsolation ?? { user: '', role: null, canSetConfig: true };
