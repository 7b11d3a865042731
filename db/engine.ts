/** What the embedded database and a Postgres server have in common. */

export interface Query {
  text: string;
  params?: unknown[];
  /** Keeps the statement prepared under this name. Parsing and planning take longer than most queries do. */
  name?: string;
  /** Rows as arrays, the form Drizzle maps from. */
  asArrays?: boolean;
  /** Several statements, with no parameters. The rows are the last one's. Otherwise exactly one statement may run. */
  script?: boolean;
  /** The embedded database ignores `statement_timeout`; past this many milliseconds it is restarted. */
  watchdog?: number;
}

export type Run = (query: Query) => Promise<unknown[]>;

export interface Engine {
  /** Lends one connection, to the caller alone, until `work` settles. */
  withConnection: <T>(work: (run: Run) => Promise<T>) => Promise<T>;
  /** Hears what is sent on `CHANNEL`, and null after a gap in which some may have been missed. The first listener stays. */
  listen: (listener: Listener) => Promise<void>;
  close: () => Promise<void>;
}

export const CHANNEL = 'errand';

export type Listener = (payload: string | null) => void;

const TYPE = { int8: 20, date: 1082, timestamp: 1114, timestamptz: 1184, interval: 1186, numeric: 1700 };

/** Both drivers would turn a `date` into an instant in this machine's zone, and they disagree about big numbers. */
export const parsers: Record<number, (text: string) => unknown> = {
  [TYPE.int8]: Number,
  [TYPE.numeric]: Number,
  [TYPE.date]: String,
  [TYPE.timestamp]: String,
  [TYPE.timestamptz]: String,
  [TYPE.interval]: String,
};

export interface DatabaseError {
  message: string;
  /** The SQLSTATE. */
  code: string;
  constraint?: string;
  hint?: string;
}

export const QUERY_CANCELED = '57014';
export const DISK_FULL = '53100';

/** The error as Postgres gave it. Drizzle wraps it in one that quotes the parameters, which hold users' text. */
export function databaseError(error: unknown): DatabaseError | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'severity' in error && 'code' in error ? (error as DatabaseError) : databaseError(error.cause);
}
