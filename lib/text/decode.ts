import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** What Errand's users save text in. A short text fits many encodings, so the others are not considered. */
const LIKELY = ['UTF-16LE', 'UTF-16BE', 'GB18030', 'windows-1252', 'ISO-8859-1'];

function encodingOf(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return 'UTF-8';
  const guess = analyse(bytes.subarray(0, 200_000)).find(({ name }) => LIKELY.includes(name))?.name;
  return !guess || guess === 'ISO-8859-1' ? 'windows-1252' : guess;
}

/** A text file's characters, without its byte order mark. */
export const decodeText = (bytes: Uint8Array): string => iconv.decode(Buffer.from(bytes), encodingOf(bytes));
