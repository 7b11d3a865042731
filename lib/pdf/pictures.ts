import { inflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';

export type LoadPicture = (url: string, signal: AbortSignal) => Promise<Buffer>;

/** What pdfkit makes of a JPEG or a PNG. Its published types leave this out. */
export interface Picture {
  width: number;
  height: number;
  /** EXIF: above 4, the picture lies on its side. */
  orientation?: number;
  /** A PNG's header and compressed pixels. */
  image?: { pixelBitlength: number; imgData: Uint8Array };
  colorSpace?: string;
  embed: (pdf: PDFKit.PDFDocument) => void;
}

const MOST_PICTURES = 60;
const MOST_BYTES = 40_000_000;
const AT_ONCE = 6;
const WAIT_MS = 12_000;
/** A JPEG is copied as it is, but a PNG is decoded in memory. */
const MOST_PIXELS = { jpeg: 50_000_000, png: 9_000_000 };

const open = (pdf: PDFKit.PDFDocument, bytes: Buffer) =>
  (pdf as unknown as { openImage: (bytes: Buffer) => Picture }).openImage(bytes);

/** pdfkit copies most pictures unread, and one that fails halfway leaves a document that never ends. */
function isSound(bytes: Buffer): boolean {
  const trial = new PDFDocument({ font: '', autoFirstPage: false });
  const picture = open(trial, bytes);
  const { width, height, image: png, colorSpace } = picture;
  if (!(width * height > 0 && width * height <= MOST_PIXELS[png ? 'png' : 'jpeg'])) return false;
  if (!png) {
    const scan = bytes.indexOf('ffda', 0, 'hex');
    return colorSpace !== undefined && scan > 0 && bytes.includes('ffd9', scan, 'hex');
  }
  const size = height * (1 + Math.ceil((width * Math.min(png.pixelBitlength, 64)) / 8));
  // Interlacing adds a few bytes to each row.
  if (inflateSync(png.imgData, { maxOutputLength: size + 8 * height + 64 }).length < size) return false;
  picture.embed(trial);
  return true;
}

/** The pictures that arrived in time and can be drawn, by address. */
export async function loadPictures(
  pdf: PDFKit.PDFDocument,
  urls: string[],
  load: LoadPicture,
  waitMs = WAIT_MS,
): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  const waiting = [...new Set(urls)].slice(0, MOST_PICTURES);
  const signal = AbortSignal.timeout(waitMs);
  let room = MOST_BYTES;
  async function work() {
    for (let url = waiting.shift(); url !== undefined && !signal.aborted; url = waiting.shift()) {
      try {
        const bytes = await load(url, signal);
        if (signal.aborted || bytes.length > room || !isSound(bytes)) continue;
        room -= bytes.length;
        pictures.set(url, open(pdf, bytes));
      } catch {
        // Its caption stands in for it.
      }
    }
  }
  await Promise.race([
    Promise.all(Array.from({ length: AT_ONCE }, work)),
    new Promise((resolve) => signal.addEventListener('abort', resolve)),
  ]);
  return pictures;
}
