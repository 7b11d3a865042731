import { route } from '@/lib/http/route';
import { listSessions, sessionsQuerySchema } from '@/lib/sessions/sessions';

export const GET = route({ query: sessionsQuerySchema }, ({ owner, query }) => listSessions(owner.id, query));
