import { route } from '@/lib/http/route';
import { listTags } from '@/lib/todos/list';

export const GET = route({}, async ({ owner }) => ({ items: await listTags(owner), nextCursor: null }));
