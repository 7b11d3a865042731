import { z } from 'zod';
import { listChanges } from '@/lib/changes/receipts';
import { pageQuery } from '@/lib/http/page';
import { route } from '@/lib/http/route';

const querySchema = pageQuery(z.int(), 50).extend({ status: z.literal('pending').optional() });

export const GET = route({ query: querySchema }, ({ owner, query }) => listChanges(owner.id, query));
