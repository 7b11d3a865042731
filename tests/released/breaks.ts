/** Finds what a client of the released API could no longer do. A change that it cannot judge counts as a break. */
import { isDeepStrictEqual } from 'node:util';

const NOTES = ['title', 'description', 'examples', 'deprecated'];
const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const WALKED = [
  'type',
  'enum',
  'const',
  'default',
  'required',
  'properties',
  'items',
  'additionalProperties',
];

const lacking = (wanted, given) =>
  wanted.filter((one) => !given.some((other) => isDeepStrictEqual(one, other)));
const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);

/** A union's members, each with one type. */
function choices({ anyOf, oneOf, ...schema }: Record<string, never>) {
  const members: object[] | undefined = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => choices({ ...schema, ...member }));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

function* keywordBreaks(old, now, at) {
  for (const [keyword, value] of Object.entries(now)) {
    if (NOTES.includes(keyword) || WALKED.includes(keyword)) continue;
    const wider =
      (FLOORS.includes(keyword) && old[keyword] >= value) ||
      (CEILINGS.includes(keyword) && old[keyword] <= value);
    if (!wider && !isDeepStrictEqual(old[keyword], value)) yield `${at}: ${keyword} is narrower`;
  }
}

function* choiceBreaks(old, now, at) {
  if (now.type && now.type !== old.type && !(old.type === 'integer' && now.type === 'number'))
    yield `${at}: no longer takes ${old.type ?? 'any type'}`;
  if (valuesOf(now))
    for (const value of lacking(valuesOf(old) ?? ['any value'], valuesOf(now)))
      yield `${at}: no longer takes ${value}`;
  if ('default' in old && !isDeepStrictEqual(old.default, now.default)) yield `${at}: has another default`;
  yield* keywordBreaks(old, now, at);

  for (const name of lacking(now.required ?? [], old.required ?? [])) yield `${at}.${name}: is now required`;
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    if (now.properties?.[name]) yield* schemaBreaks(field, now.properties[name], `${at}.${name}`);
    else yield `${at}.${name}: is gone`;
  }
  if (now.items !== undefined) yield* schemaBreaks(old.items, now.items, `${at}[]`);
  if (now.additionalProperties !== undefined)
    yield* schemaBreaks(old.additionalProperties, now.additionalProperties, `${at}.*`);
}

/** Each of the old choices must fit one of today's. If none does, the nearest is reported. */
function schemaBreaks(old, now, at): string[] {
  if (old === false) return [];
  if (now === false) return [`${at}: is now refused`];
  return choices(old ?? {}).flatMap((choice) => {
    const tries = choices(now ?? {}).map((other) => [...choiceBreaks(choice, other, at)]);
    return tries.sort((a, b) => a.length - b.length)[0];
  });
}

/** Parameters are compared as the fields of one object. */
function asFields(parameters = []) {
  const key = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((parameter) => [key(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(key),
  };
}

function* operationBreaks(old, now, at) {
  if (!now) return yield `${at}: is gone`;
  if (now.operationId !== old.operationId) yield `${at}: has another operationId`;
  if (
    now.security.length > 0 &&
    (old.security.length === 0 || lacking(old.security, now.security).length > 0)
  )
    yield `${at}: lets fewer callers in`;
  yield* schemaBreaks(asFields(old.parameters), asFields(now.parameters), `${at} parameters`);

  if (now.requestBody?.required && !old.requestBody?.required) yield `${at}: now requires a body`;
  for (const [type, { schema }] of Object.entries<{ schema? }>(old.requestBody?.content ?? {})) {
    const body = now.requestBody?.content[type];
    yield* body ? schemaBreaks(schema, body.schema, `${at} body`) : [`${at}: no longer takes ${type}`];
  }
  for (const [status, { content = {} }] of Object.entries<{ content? }>(old.responses))
    for (const type of lacking(Object.keys(content), Object.keys(now.responses[status]?.content ?? {})))
      yield `${at}: no longer answers ${status} with ${type}`;
}

export function breaks(old, now): string[] {
  const errorOf = ({ components }) => components.responses.Error.content['application/json'].schema;
  const found = schemaBreaks(errorOf(old), errorOf(now), 'Error');
  for (const [path, operations] of Object.entries(old.paths))
    for (const [method, operation] of Object.entries(operations))
      found.push(...operationBreaks(operation, now.paths[path]?.[method], `${method.toUpperCase()} ${path}`));
  for (const [name, scheme] of Object.entries(old.components.securitySchemes))
    for (const key of ['type', 'scheme', 'in', 'name'])
      if (now.components.securitySchemes[name]?.[key] !== scheme[key])
        found.push(`${name}: has another ${key}`);
  return found;
}
