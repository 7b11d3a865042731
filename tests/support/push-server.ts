import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { startServer } from './server';

/** RFC 8291, written out so that the sender's library is not its own judge. */
function decrypt(message, browser, auth) {
  const [salt, sender, sealed] = [message.subarray(0, 16), message.subarray(21, 86), message.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32));
  const derive = (name, size) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, size));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The public key that signed the request, if one did. */
function signer(authorization) {
  const [, signed, signature, publicKey] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const proof = Buffer.from(signature, 'base64url');
  return verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof) && publicKey;
}

/** A push service with one browser behind it. Set `answer.status` to make it fail. */
export async function startPushServer() {
  const browser = createECDH('prime256v1');
  const auth = randomBytes(16);
  const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };
  const received = [];
  const answer = { status: 201 };
  const server = await startServer(({ bytes, request: { headers }, response }) => {
    response.statusCode = bytes.length > 4096 ? 413 : answer.status;
    if (response.statusCode === 201)
      received.push({ ...decrypt(bytes, browser, auth), signedBy: signer(headers.authorization) });
    return {};
  });
  return { ...server, received, answer, subscription: { endpoint: `${server.origin}/send/1`, keys } };
}
