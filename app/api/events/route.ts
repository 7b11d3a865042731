import { identify } from '@/lib/accounts/caller';
import { subscribe } from '@/lib/events';
import { route } from '@/lib/http/route';
import { streamHeaders } from '@/lib/http/stream-headers';

/** Keeps a proxy from closing a quiet stream. */
const HEARTBEAT_MS = 25_000;

export const GET = route({}, ({ owner, request }) => {
  let stopping: Promise<() => void>;
  let heartbeat: NodeJS.Timeout;
  let open = true;
  async function end(): Promise<void> {
    open = false;
    (await stopping)();
    clearInterval(heartbeat);
  }
  const events = new ReadableStream<string>({
    async start(controller) {
      const send = (text: string) => open && controller.enqueue(`${text}\n\n`);
      async function endIfSignedOut(): Promise<void> {
        // When in doubt the stream ends: the page opens another, and is checked then.
        const identity = await identify(request.headers).catch(() => undefined);
        if (!open || identity?.caller) return;
        controller.close();
        await end();
      }
      stopping = subscribe(owner.id, (news) => {
        send(`data: ${JSON.stringify(news)}`);
        if (news.topic === 'account' || news.topic === 'all') void endIfSignedOut();
      });
      await stopping;
      send('retry: 1000');
      heartbeat = setInterval(() => send(':'), HEARTBEAT_MS);
    },
    cancel: end,
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), { headers: streamHeaders() });
});
