export interface Template {
  /** In lower case. */
  name: string;
  /** Plain text, by name or by position from "1". */
  fields: Map<string, string>;
}

const ENTITIES: Record<string, string> = {
  amp: '&',
  nbsp: ' ',
  ndash: '–',
  mdash: '—',
  quot: '"',
  lt: '<',
  gt: '>',
  euro: '€',
  pound: '£',
  yen: '¥',
};
const MAX_DEPTH = 20;

function character(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES[name] ?? entity;
  const code = Number(name.slice(1).replace(/^x/i, '0x'));
  return code >= 32 && code <= 0x10_ffff ? String.fromCodePoint(code) : ' ';
}

/** What is left to strip once templates and links are resolved. */
const plain = (text: string) =>
  text
    .replace(/\[(?:https?:)?\/\/[^\s[\]]+(?: ([^[\]]*))?\]/g, '$1')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>|'{2,}/gi, '')
    .replace(/-\{(?:zh[\w-]*:)?([^{};]*)(?:;[^{}]*)?\}-/g, '$1')
    .replace(/&(#?\w+);/g, character)
    .replace(/\s+/g, ' ')
    .trim();

function toTemplate([name = '', ...parts]: string[]): Template {
  let position = 0;
  const fields = parts.map((part): [string, string] => {
    const [label, key] = /^\s*([\p{L}\d_-]+)\s*=/u.exec(part) ?? [''];
    return [key?.toLowerCase() ?? String(++position), plain(part.slice(label.length))];
  });
  return { name: name.trim().toLowerCase(), fields: new Map(fields) };
}

/** What a template inside a sentence reads as. Most are icons and notices, which read as nothing. */
function inline({ name, fields }: Template): string {
  const first = fields.get('1') ?? '';
  if (/^(usd|eur|gbp|cny|rmb|jpy|hkd|twd|krw|thb|inr|chf|aud|cad|sgd)$/.test(name))
    return `${name.toUpperCase()} ${first}`;
  if (/^(km|m|mi|ft|ha)$/.test(name)) return `${first} ${name}`;
  if (name === 'convert') return `${first} ${fields.get('2') ?? ''}`;
  if (name === 'lang') return fields.get('2') ?? '';
  return fields.get('name') ?? (/^(nowrap|small|station|iata)$/.test(name) ? first : '');
}

const linkText = (parts: string[]) =>
  /^\s*(file|image|category|文件|图像|分类):/i.test(parts[0] ?? '') ? '' : (parts.at(-1) ?? '');

/** Every template on a page, nested ones too, in one pass. One that is never closed is left out. */
export function readTemplates(wikitext: string): Template[] {
  const templates: Template[] = [];
  const open: { closer: string; parts: string[] }[] = [];
  const append = (text: string) => {
    const parts = open.at(-1)?.parts;
    parts?.push((parts.pop() ?? '') + text);
  };
  const visible = wikitext.replace(/<!--[^]*?(-->|$)|<ref\b[^<>]*(?<!\/)>[^<]*<\/ref>/g, '');
  for (const token of visible.split(/(\{\{|\}\}|\[\[|\]\]|\|)/)) {
    const inner = open.at(-1);
    if (token === '{{' || token === '[[') {
      open.push({ closer: token === '{{' ? '}}' : ']]', parts: [''] });
      if (open.length > MAX_DEPTH) open.shift();
    } else if (token === '|') inner?.parts.push('');
    else if (token === inner?.closer) {
      open.pop();
      const template = token === '}}' && toTemplate(inner.parts);
      if (template) templates.push(template);
      append(template ? inline(template) : linkText(inner.parts));
    } else append(token);
  }
  return templates;
}
