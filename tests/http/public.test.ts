import ipaddr from 'ipaddr.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { config } from '@/lib/config';
import { fetchPicture } from '@/lib/http/public';
import { isPublicAddress } from '@/lib/http/public-address';
import { png } from '../support/pdf';
import { startServer } from '../support/server';

test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test.each(
  `0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
   :: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: name`.split(
    /\s+/,
  ),
)('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

async function host(answer = (response) => response.end(png())) {
  const seen = [];
  const server = await startServer(({ url, response }) => {
    seen.push(url.pathname);
    answer(response);
  });
  onTestFinished(() => server.close());
  return { seen, origin: server.origin };
}

async function configuredHost(answer?) {
  const server = await host(answer);
  config().origins.WIKIPEDIA = `${server.origin}/{lang}`;
  return server;
}

test('a configured origin gives a picture, typed by its bytes', async () => {
  const { origin } = await configuredHost((response) =>
    response.setHeader('content-type', 'text/html').end(png()),
  );
  expect(await fetchPicture(`${origin}/a.jpg`)).toEqual({ bytes: png(), type: 'image/png' });
});

test.each(['127.0.0.1', 'localhost', '2130706433'])(
  'this machine, as %s, is not contacted, even by redirect',
  async (name) => {
    const inside = await host();
    const url = inside.origin.replace('127.0.0.1', name);
    const { origin } = await configuredHost((response) => response.writeHead(302, { location: url }).end());
    await expect(fetchPicture(url)).rejects.toMatchObject({ code: 'address_not_public' });
    await expect(fetchPicture(origin)).rejects.toMatchObject({ code: 'address_not_public' });
    expect(inside.seen).toEqual([]);
  },
);

test.each([
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'service_bad_reply'],
  ['a huge file', Buffer.concat([png(), Buffer.alloc(5_000_000)]), 'service_reply_too_large'],
])('%s is refused', async (_name, body, code) => {
  const { origin } = await configuredHost((response) =>
    response.setHeader('content-type', 'image/png').end(body),
  );
  await expect(fetchPicture(origin)).rejects.toMatchObject({ code });
});

test('a name that resolves to a public address is fetched', async () => {
  const { origin } = await host();
  // A test can reach no public address, so loopback passes for one.
  const range = vi.spyOn(ipaddr.IPv4.prototype, 'range').mockReturnValue('unicast');
  onTestFinished(() => range.mockRestore());
  expect((await fetchPicture(origin.replace('127.0.0.1', 'localhost'))).bytes).toEqual(png());
});
