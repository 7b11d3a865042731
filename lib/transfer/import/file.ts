import { z } from 'zod';
import { AppError } from '../../errors';
import type { Owner } from '../../settings/schema';
import { decodeText } from '../../text/decode';
import { importEverything } from '../everything';
import type { ImportPreview, ImportReport } from '../import-report';
import { findFormat } from './formats';
import type { OnProgress } from './progress';
import { readEntries } from './read';
import { newArrivals, PREVIEWED, saveArrivals } from './save';

export const importQuerySchema = z.object({
  name: z.string().max(500).default(''),
  preview: z.stringbool().default(false),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
});

export async function importFile(
  owner: Owner,
  bytes: Uint8Array,
  { name, preview, dateOrder }: z.infer<typeof importQuerySchema>,
  onProgress?: OnProgress,
): Promise<ImportReport | ImportPreview> {
  const found = findFormat(decodeText(bytes).replace(/\r\n?/g, '\n'), name);
  if ('json' in found) return importEverything(owner, found.json, { preview, onProgress });

  const { arrivals, ambiguousDates, ...notes } = await readEntries(found.entries, owner, dateOrder);
  const report = { format: found.format, ...notes };
  if (!preview) {
    if (ambiguousDates && !dateOrder) throw new AppError('import_ambiguous_dates', ambiguousDates);
    return { ...report, ...(await saveArrivals(owner, arrivals, onProgress)) };
  }
  const fresh = await newArrivals(owner, arrivals);
  return {
    ...report,
    imported: fresh.length,
    duplicates: arrivals.length - fresh.length,
    change: null,
    todos: fresh.slice(0, PREVIEWED).map(({ todo }) => todo),
    ambiguousDates,
  };
}
