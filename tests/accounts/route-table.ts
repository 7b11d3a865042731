import { userMessage } from '../support/chat';

interface Row {
  access?: 'public' | 'session' | 'admin';
  /** Which of the first user's things the path names. */
  id?: string;
  query?: string;
  body?: (ids) => unknown;
  /** What a second user, who is no admin, gets. Unless given: 403 for `admin`, 404 with an `id`, or else 200. */
  status?: number;
}

const picture = 'url=https://pictures.example/garden.jpg';
const wrongPassword = { name: 'Cy', email: 'ada@example.com', password: 'not her password' };

/** Every method of every route. A valid body makes sure that a refusal is for the id, and not for the input. */
export const ROUTES: Record<string, Row> = {
  'GET /api/health': { access: 'public' },
  'POST /api/auth/setup': { access: 'public', body: () => ({ ...wrongPassword, code: '' }), status: 409 },
  'POST /api/auth/join': {
    access: 'public',
    body: (ids) => ({ ...wrongPassword, invitation: ids.invitation }),
    status: 403,
  },
  'POST /api/auth/sign-in': { access: 'public', body: () => wrongPassword, status: 401 },
  'GET /api/account': {},
  'DELETE /api/account': { access: 'session', body: () => wrongPassword, status: 403 },
  'POST /api/account/password': {
    access: 'session',
    body: () => ({ current: '', next: 'a new password' }),
    status: 403,
  },
  'GET /api/tokens': { access: 'session' },
  'POST /api/tokens': { access: 'session', body: () => ({ name: 'Mine' }) },
  'DELETE /api/tokens/[id]': { access: 'session', id: 'token' },
  'GET /api/invitations': { access: 'admin' },
  'POST /api/invitations': { access: 'admin' },
  'DELETE /api/invitations/[id]': { access: 'admin', id: 'invitation' },
  'GET /api/model': {},
  'PUT /api/model': { access: 'admin' },
  'DELETE /api/model': { access: 'admin' },
  'POST /api/model/list': { access: 'admin' },
  'POST /api/model/test': { access: 'admin' },
  'POST /api/model/warm': {},
  'GET /api/model/built-in': { access: 'admin' },
  'PUT /api/model/built-in': { access: 'admin' },
  'DELETE /api/model/built-in': { access: 'admin' },
  'DELETE /api/model/built-in/download': { access: 'admin' },
  'DELETE /api/model/built-in/files': { access: 'admin' },
  'GET /api/settings': {},
  'PATCH /api/settings': { body: () => ({ homeCity: 'Oslo' }) },
  'GET /api/events': {},
  'POST /api/chat': {
    body: (ids) => ({ sessionId: ids.session, message: userMessage('hello') }),
    status: 404,
  },
  'POST /api/chat/[sessionId]/stop': { id: 'session' },
  'GET /api/chat/[sessionId]/stream': { id: 'session' },
  'GET /api/sessions': {},
  'GET /api/sessions/[id]': { id: 'session' },
  'PATCH /api/sessions/[id]': { id: 'session', body: () => ({ title: 'Mine' }) },
  'DELETE /api/sessions/[id]': { id: 'session' },
  'GET /api/sessions/[id]/messages': { id: 'session' },
  'GET /api/sessions/[id]/picture': { id: 'session', query: picture },
  // Each user's to-dos and facts count from 1, so these come before the second user adds any.
  'PATCH /api/todos/[id]': { id: 'todo', body: () => ({ done: true }) },
  'DELETE /api/todos/[id]': { id: 'todo' },
  'PATCH /api/facts/[id]': { id: 'fact', body: () => ({ text: 'Mine' }) },
  'DELETE /api/facts/[id]': { id: 'fact' },
  'GET /api/todos': { query: 'view=all' },
  'POST /api/todos': { body: () => ({ title: 'Mine' }), status: 201 },
  'POST /api/todos/parse': { body: () => ({ text: 'milk tomorrow' }) },
  'GET /api/todos/tags': {},
  'GET /api/facts': {},
  'POST /api/facts': { body: () => ({ text: 'Mine' }), status: 201 },
  'GET /api/changes': {},
  'POST /api/changes/[id]/undo': { id: 'change' },
  'POST /api/changes/[id]/approve': { id: 'change' },
  'POST /api/changes/[id]/decline': { id: 'change' },
  'GET /api/reminders': {},
  'POST /api/reminders/test': {},
  'POST /api/reminders/[id]/seen': { id: 'reminder' },
  'POST /api/reminders/[id]/done': { id: 'reminder' },
  'POST /api/reminders/[id]/dismiss': { id: 'reminder' },
  'POST /api/reminders/[id]/snooze': { id: 'reminder', body: () => ({}) },
  'GET /api/push': {},
  'PUT /api/push': { body: ({ endpoint }) => ({ endpoint }), status: 422 },
  'DELETE /api/push': { body: ({ endpoint }) => ({ endpoint }) },
  'POST /api/import': { query: 'name=mine.txt', body: () => 'Mine' },
  'GET /api/documents': {},
  'POST /api/documents': { query: 'name=mine.txt', body: () => 'Mine', status: 201 },
  'GET /api/documents/[id]': { id: 'document' },
  'DELETE /api/documents/[id]': { id: 'document' },
  'GET /api/documents/[id]/file': { id: 'document' },
  'GET /api/export': {},
  'GET /api/sessions/[id]/export': { id: 'session' },
  'GET /api/calendar': {},
  'POST /api/calendar': {},
  'DELETE /api/calendar': {},
  // Only its secret opens a feed, and none of her ids is that.
  'GET /api/calendar/[file]': { access: 'public', id: 'token', status: 404 },
  'GET /api/trips': {},
  'GET /api/trips/[id]': { id: 'trip' },
  'PATCH /api/trips/[id]': { id: 'trip', body: () => ({}) },
  'DELETE /api/trips/[id]': { id: 'trip' },
  'POST /api/trips/[id]/todos': { id: 'trip' },
  'GET /api/trips/[id]/download': { id: 'trip', query: 'format=ics' },
  'GET /api/trips/[id]/picture': { id: 'trip', query: picture },
  'GET /api/openapi.json': { access: 'public' },
  // It wants an MCP client's headers. tests/mcp checks with one that users are kept apart.
  'POST /api/mcp': { body: () => ({ jsonrpc: '2.0', id: 1, method: 'ping' }), status: 406 },
  // Last, since it ends the second user's sign-in.
  'POST /api/auth/sign-out': { access: 'session', body: () => ({ everywhere: true }) },
};
