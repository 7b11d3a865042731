import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { getDocumentProxy } from 'unpdf';
import { AppError } from '../errors';
import { CHARACTER_MAPS } from './character-maps';

class CMapReaderFactory {
  /** PDF.js asks only for names on its own list. */
  async fetch({ name }: { name: string }) {
    const file = path.join(/* turbopackIgnore: true */ process.cwd(), CHARACTER_MAPS, `${name}.bcmap`);
    return { cMapData: new Uint8Array(await readFile(/* turbopackIgnore: true */ file)), isCompressed: true };
  }
}

/** The text of each page. */
export async function pdfPages(bytes: Uint8Array, name: string): Promise<string[]> {
  let pdf;
  try {
    // A copy, because PDF.js empties the array that it is given.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      CMapReaderFactory,
      useWorkerFetch: false,
      verbosity: 0,
    });
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''));
      // Other requests get their turn during a long book.
      await setImmediate();
    }
    return pages;
  } catch (error) {
    const isLocked = (error as Error).name === 'PasswordException';
    throw new AppError(isLocked ? 'document_encrypted' : 'document_broken', { name });
  } finally {
    await pdf?.destroy();
  }
}
