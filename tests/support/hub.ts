import { createHash } from 'node:crypto';
import { startServer } from './server';

/** What one request for a file's bytes gets in place of a plain answer. */
export interface Mishap {
  status?: number;
  /** Drops the connection after the headers. */
  cut?: boolean;
  /** Sends this many bytes and then nothing, until `cutOff`. */
  stallAfter?: number;
  ignoreRange?: boolean;
  corrupt?: boolean;
  signInPage?: boolean;
  redirectTo?: string;
  /** Goes on past the file's end. */
  extra?: number;
}

/** A model hub. Like the real one, it redirects to another origin for the bytes, which answers ranges. */
export async function startHub() {
  const contents = new Map<string, Buffer>();
  const mishaps: Mishap[] = [];
  const stalled = [];
  const requests: { name: string; range?: string; userAgent?: string }[] = [];

  const store = await startServer(({ url, request, response }) => {
    const { range, 'user-agent': userAgent } = request.headers;
    requests.push({ name: url.pathname.split('/').at(-1), range, userAgent });
    const { status, cut, stallAfter, ignoreRange, corrupt, signInPage, redirectTo, extra } =
      mishaps.shift() ?? {};
    if (status) return void response.writeHead(status).end();
    if (redirectTo) return void response.writeHead(302, { location: redirectTo }).end();
    if (signInPage)
      return void response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>');

    const whole = contents.get(url.pathname);
    if (extra) return void response.writeHead(200).end(Buffer.concat([whole, Buffer.alloc(extra)]));
    const from = range && !ignoreRange ? Number(/\d+/.exec(range)[0]) : 0;
    const bytes = Buffer.from(whole.subarray(from));
    if (corrupt) bytes[0] ^= 1;
    response.writeHead(from ? 206 : 200, {
      'content-length': bytes.length,
      ...(from && { 'content-range': `bytes ${from}-${whole.length - 1}/${whole.length}` }),
    });
    if (cut) return void response.write('', () => response.destroy());
    if (stallAfter === undefined) return void response.end(bytes);
    response.write(bytes.subarray(0, stallAfter));
    stalled.push(response);
  });

  const front = await startServer(({ url, response }) => {
    if (contents.has(url.pathname)) response.writeHead(302, { location: store.origin + url.pathname }).end();
    else response.writeHead(404).end();
  });

  function serve({ repository, revision, name }, content: Buffer) {
    contents.set(`/${repository}/resolve/${revision}/${name}`, content);
  }

  return {
    origin: front.origin,
    requests,
    serve,
    /** Serves a file, and returns its description. */
    publish(name: string, content: Buffer) {
      const sha256 = createHash('sha256').update(content).digest('hex');
      const file = { repository: 'maker/model', revision: 'abc123', name, bytes: content.length, sha256 };
      serve(file, content);
      return file;
    },
    cutOff: () => stalled.splice(0).forEach((response) => response.destroy()),
    /** One for each of the next requests. */
    script: (...next: Mishap[]) => mishaps.push(...next),
    close: () => Promise.all([front.close(), store.close()]),
  };
}
