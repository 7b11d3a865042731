import { z } from 'zod';
import { download } from '@/lib/http/download';
import { route } from '@/lib/http/route';
import { CALENDAR_TYPE } from '@/lib/transfer/export/calendar';
import { readFeed } from '@/lib/transfer/export/feed';

const byFile = z.object({ file: z.string().regex(/^[\w-]+\.ics$/) });

export const GET = route({ access: 'public', params: byFile }, async ({ params }) =>
  download(await readFeed(params.file.replace('.ics', '')), {
    name: 'errand.ics',
    type: CALENDAR_TYPE,
    inline: true,
  }),
);
