import { BUILT_IN_MODELS } from '@/lib/built-in/catalogue';
import { startServer } from '../support/server';

/** A hub whose model files are zeros of the size in the catalogue, and arrive only as fast as the test sends them. */
export async function startZerosHub() {
  const asked: { name: string; from: number; response }[] = [];
  const server = await startServer(({ url, request, response }) => {
    const { file } = Object.values(BUILT_IN_MODELS).find((model) => url.pathname.endsWith(model.file.name))!;
    const from = Number(/\d+/.exec(request.headers.range ?? '')?.[0] ?? 0);
    response.writeHead(206, {
      'content-length': file.bytes - from,
      'content-range': `bytes ${from}-${file.bytes - 1}/${file.bytes}`,
    });
    response.flushHeaders();
    asked.push({ name: file.name, from, response });
  });
  return { ...server, asked, send: (bytes: number) => asked.at(-1)!.response.write(Buffer.alloc(bytes)) };
}
