import { databaseError } from '@/db/engine';

/** One JSON line on standard output. Never pass users' text or keys. */
export function log(event: string, fields: Record<string, unknown> = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...fields }));
}

/** Logs where a fault happened without its message, which can quote what the user wrote. */
export function logFault(event: string, error: unknown): void {
  const { name, stack = '' } = error instanceof Error ? error : { name: typeof error };
  const frames = stack.split('\n').filter((line) => line.startsWith('    at '));
  log(event, {
    error: name,
    sqlState: databaseError(error)?.code,
    at: frames.slice(0, 6).map((line) => line.trim()),
  });
}
