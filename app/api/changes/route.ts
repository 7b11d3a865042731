import { z } from 'zod';
import { listChanges } from '@/lib/changes/receipts';
import { pageQuery } from '@/lib/http/page';
import { route } from '@/lib/http/route';

export const GET = route({ query: pageQuery(z.int(), 50) }, ({ owner, query }) =>
  listChanges(owner.id, query),
);
