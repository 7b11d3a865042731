import { crc32, deflateSync } from 'node:zlib';
import { extractImages, extractText, getDocumentProxy } from 'unpdf';

/** A PDF as another program reads it. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text: pages } = await extractText(pdf);
  const links = [];
  let pictures = 0;
  for (let page = 1; page <= pages.length; page++) {
    links.push(...(await (await pdf.getPage(page)).getAnnotations()).map(({ url }) => url));
    pictures += (await extractImages(pdf, page)).length;
  }
  return { pages, text: pages.join('\n'), links, pictures };
}

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A PNG with an alpha channel, which pdfkit has to decode. Give other `pixels` to damage it. */
export const png = (
  width = 40,
  height = 30,
  pixels = deflateSync(Buffer.alloc(height * (1 + width * 4), 1)),
) =>
  Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 6, 0, 0, 0])])),
    chunk('IDAT', pixels),
    chunk('IEND', Buffer.alloc(0)),
  ]);
