/** What there is to back up, asked of Postgres, so that a table added later is never forgotten. */
import { query } from '../client';

export interface Table {
  /** Quoted and qualified where SQL needs it, as are the columns' names. */
  name: string;
  /** Row-level security shows its rows one owner at a time. */
  isolated: boolean;
  columns: { name: string; type: string }[];
}

/** With these, a value's text is exact and means the same on every server. */
export const PORTABLE_TEXT = {
  timezone: 'UTC',
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  bytea_output: 'hex',
  extra_float_digits: '3',
};

export const listTables = () =>
  query<Table>({
    text: `
      SELECT format('errand.%I', relname) AS name, relforcerowsecurity AS isolated,
        (SELECT json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)
         FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
      FROM pg_class c WHERE relnamespace = to_regnamespace('errand') AND relkind = 'r' ORDER BY relname`,
  });

/** Those that have given out a number. */
export const listSequences = () =>
  query<{ sequence: string; last: string }>({
    text: `
      SELECT format('errand.%I', sequencename) AS sequence, last_value::text AS last
      FROM pg_sequences WHERE schemaname = 'errand' AND last_value IS NOT NULL ORDER BY 1`,
  });
