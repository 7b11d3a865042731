import { z } from 'zod';
import { stemOf } from '@/lib/documents/name';
import { getFile } from '@/lib/documents/store';
import { documentPdf } from '@/lib/documents/to-pdf';
import { download } from '@/lib/http/download';
import { byUuid, route } from '@/lib/http/route';

const formatSchema = z.object({ format: z.literal('pdf').optional() });

export const GET = route({ params: byUuid, query: formatSchema }, async ({ owner, params, query }) => {
  const file = await getFile(owner.id, params.id);
  return query.format
    ? download(await documentPdf(file), { name: `${stemOf(file.name)}.pdf`, type: 'application/pdf' })
    : download(file.bytes, { name: file.name, type: file.mediaType, inline: file.kind === 'picture' });
});
