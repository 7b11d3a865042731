import { prepareStart } from './prepare';

export async function start(): Promise<void> {
  // Only the bundled command has a server beside it.
  if (import.meta.filename.endsWith('.ts')) throw new Error('Start Errand with "npm start".');
  const { host, port } = await prepareStart();

  Object.assign(process.env, {
    // Next listens on HOSTNAME, which shells and containers set to the machine's name, or else on every interface.
    HOSTNAME: host,
    PORT: `${port}`,
    // Next would exit on a signal before app/start.ts had closed the database.
    NEXT_MANUAL_SIG_HANDLE: '1',
    NEXT_TELEMETRY_DISABLED: '1',
  });

  await import(new URL('server.js', import.meta.url).href);
}
