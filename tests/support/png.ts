import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A small PNG of hills under a sky, different for each `seed`. */
export function landscapePng(seed) {
  const [width, height] = [240, 160];
  const pixel = (x, y) => {
    if (y > 115 + 12 * Math.sin(x / 45 + seed * 2)) return [50 + ((seed * 17) % 60), 105, 75];
    if (y > 80 + 20 * Math.sin(x / 30 + seed)) return [110, 145 + ((seed * 11) % 30), 135];
    return [150 + ((seed * 37) % 70) + (y >> 2), 195 + (y >> 2), 230];
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Buffer.from([0, ...Array.from({ length: width }, (__, x) => pixel(x, y)).flat()]),
  );
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, width, 0, 0, 0, height, 8, 2, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
