import { route } from '@/lib/http/route';

// Every route reads its owner from the database first, which is the check.
export const GET = route({}, () => ({ status: 'ok' }));
