import { z } from 'zod';
import { download } from '@/lib/http/download';
import { byUuid, route } from '@/lib/http/route';
import { tripCalendar } from '@/lib/travel/export/calendar';
import { tripPdf } from '@/lib/travel/export/document';
import { getTrip } from '@/lib/travel/store';

const formatSchema = z.object({ format: z.enum(['pdf', 'ics']) });

export const GET = route({ params: byUuid, query: formatSchema }, async ({ owner, params, query }) => {
  const trip = await getTrip(owner.id, params.id);
  const name = `${trip.title}.${query.format}`;
  return query.format === 'pdf'
    ? download(await tripPdf(trip), { name, type: 'application/pdf' })
    : download(tripCalendar(trip), { name, type: 'text/calendar; charset=utf-8' });
});
