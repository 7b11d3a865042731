import { expect, test } from 'vitest';
import { breaks } from './breaks';
import { RELEASES } from './releases';

const released = () => RELEASES[0].json('openapi.json');

/** What is found once `edit` has been at these parts of the document. */
function after(edit) {
  const document = released();
  const { paths, components } = document;
  const schemaOf = ({ content }) => content['application/json'].schema;
  const { get: list, post: add } = paths['/api/todos'];
  const todo = schemaOf(add.requestBody);
  const parameter = (name) => list.parameters.find((one) => one.name === name);
  edit({
    paths,
    list,
    add,
    todo,
    fields: todo.properties,
    view: parameter('view'),
    limit: parameter('limit'),
    part: schemaOf(paths['/api/chat'].post.requestBody).properties.message.properties.parts.items,
    codes: schemaOf(components.responses.Error).properties.error.properties.code.enum,
    cookie: components.securitySchemes.cookie,
  });
  return breaks(released(), document);
}

test.each([
  ['GET /api/health: is gone', ({ paths }) => delete paths['/api/health']],
  ['POST /api/todos: is gone', ({ paths }) => delete paths['/api/todos'].post],
  ['another operationId', ({ add }) => (add.operationId = 'add')],
  ['fewer callers', ({ add }) => add.security.shift()],
  ['fewer callers', ({ paths, add }) => (paths['/api/health'].get.security = add.security)],
  ['query.view: is gone', ({ view }) => (view.name = 'show')],
  ['query.view: is now required', ({ view }) => (view.required = true)],
  [
    'query.day: is now required',
    ({ list }) => list.parameters.push({ name: 'day', in: 'query', required: true }),
  ],
  ['query.view: no longer takes all', ({ view }) => view.schema.enum.pop()],
  ['query.view: has another default', ({ view }) => (view.schema.default = 'all')],
  ['query.limit: maximum is narrower', ({ limit }) => limit.schema.maximum--],
  ['query.limit: minimum is narrower', ({ limit }) => limit.schema.minimum++],
  ['query.limit: multipleOf is narrower', ({ limit }) => (limit.schema.multipleOf = 10)],
  ['now requires a body', ({ list, add }) => (list.requestBody = add.requestBody)],
  ['no longer takes application/json', ({ add }) => delete add.requestBody],
  ['body.notes: is gone', ({ fields }) => delete fields.notes],
  ['body.notes: is now required', ({ todo }) => todo.required.push('notes')],
  ['body.notes: no longer takes null', ({ fields }) => (fields.notes = { type: 'string' })],
  ['body.done: no longer takes boolean', ({ fields }) => (fields.done.type = 'string')],
  ['body.title: no longer takes any value', ({ fields }) => (fields.title.enum = ['Milk'])],
  ['body.title: pattern is narrower', ({ fields }) => (fields.title.pattern = '^\\w+$')],
  ['body.tags[]: maxLength is narrower', ({ fields }) => fields.tags.items.maxLength--],
  ['body.*: is now refused', ({ todo }) => (todo.additionalProperties = false)],
  ['parts[].type: no longer takes file', ({ part }) => (part.oneOf[1].properties.type.const = 'picture')],
  ['no longer answers 201', ({ add }) => (add.responses = { 200: add.responses[201] })],
  ['code: no longer takes not_found', ({ codes }) => codes.splice(codes.indexOf('not_found'), 1)],
  ['cookie: has another name', ({ cookie }) => (cookie.name = 'session')],
])('a break is found: %s', (message, edit) => {
  expect(after(edit)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['an operation', ({ paths, list }) => (paths['/api/notes'] = { get: list })],
  ['an optional parameter', ({ list }) => list.parameters.push({ name: 'day', in: 'query', schema: {} })],
  ['an optional field', ({ fields }) => (fields.colour = { type: 'string' })],
  ['an enum value', ({ view }) => view.schema.enum.unshift('overdue')],
  ['a choice', ({ part }) => part.oneOf.unshift({ type: 'string' })],
  ['null', ({ fields }) => (fields.title = { anyOf: [{ type: 'null' }, fields.title] })],
  ['a wider limit', ({ limit }) => limit.schema.maximum++],
  ['a description', ({ fields }) => (fields.title.description = 'What to do')],
  ['an error code', ({ codes }) => codes.push('new')],
  ['public access', ({ list }) => (list.security = [])],
])('adding %s is no break', (_, edit) => {
  expect(after(edit)).toEqual([]);
});
