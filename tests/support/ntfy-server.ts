import { startServer } from './server';

/** Takes JSON at the root, as ntfy does. Set `answer.status` to make it fail, or `answer.after` to make it wait. */
export async function startNtfyServer() {
  const received = [];
  const answer = { status: 200, after: Promise.resolve(), waiting: 0 };
  const server = await startServer(async ({ url, body, response }) => {
    answer.waiting++;
    await answer.after;
    answer.waiting--;
    response.statusCode = url.pathname === '/' ? answer.status : 404;
    if (response.statusCode === 200) received.push(JSON.parse(body));
    return {};
  });
  return { ...server, received, answer };
}
