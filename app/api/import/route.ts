import { readBytes } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { LIMITS } from '@/lib/limits';
import { importFile, importQuerySchema } from '@/lib/transfer/import/file';
import { streamProgress } from '@/lib/transfer/import/progress';

export const POST = route({ query: importQuerySchema }, async ({ owner, query, request }) => {
  const bytes = await readBytes(request, LIMITS.importBytes, 'import');
  return request.headers.get('accept')?.includes('application/x-ndjson')
    ? streamProgress(owner.language, (onProgress) => importFile(owner, bytes, query, onProgress))
    : importFile(owner, bytes, query);
});
