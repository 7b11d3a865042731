import { once } from 'node:events';
import { createServer } from 'node:net';

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use, perhaps by another Errand. Stop that program, or set PORT to a free port.`;
  }
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to a port above 1023.`;
  return `Could not listen on ${host} (${code}). Set ERRAND_HOST to an address of this machine.`;
}

/** Listens for a moment, because Next reports a taken port with a stack trace. */
export async function checkPort({ host, port }: { host: string; port: number }): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  await once(server.close(), 'close');
}
