import { subscribe } from '@/lib/events';
import { route } from '@/lib/http/route';

/** Keeps a proxy from closing a quiet stream. */
const HEARTBEAT_MS = 25_000;

const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

export const GET = route({}, ({ owner }) => {
  let stopping: Promise<() => void>;
  let heartbeat: NodeJS.Timeout;
  let open = true;
  const events = new ReadableStream<string>({
    async start(controller) {
      const send = (text: string) => open && controller.enqueue(`${text}\n\n`);
      stopping = subscribe(owner.id, (news) => send(`data: ${JSON.stringify(news)}`));
      await stopping;
      send('retry: 1000');
      heartbeat = setInterval(() => send(':'), HEARTBEAT_MS);
    },
    async cancel() {
      open = false;
      (await stopping)();
      clearInterval(heartbeat);
    },
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), { headers: HEADERS });
});
