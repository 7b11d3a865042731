import { z } from 'zod';
import { route } from '@/lib/http/route';
import { answerMcp } from '@/lib/mcp/server';

const messageSchema = z.looseObject({}).describe('One JSON-RPC message');

export const POST = route({ body: messageSchema }, ({ owner, body, request }) =>
  answerMcp(owner, request, body),
);
