import type { Nodes, PhrasingContent } from 'mdast';
import type { Span, Style } from './lines';

const STYLES = { strong: { bold: true }, emphasis: { italic: true }, delete: { struck: true } };

/** A PDF reader would follow `file:` and `javascript:` too. */
const safeLink = (url: string) =>
  /^(https?|mailto):/i.test(url) && URL.canParse(url) ? new URL(url).href : undefined;

/** A line end inside a paragraph is a space, except in Chinese. */
const unwrapped = (text: string) =>
  text.replace(/(?<=[\p{sc=Han}，。；：、！？])\n(?=\p{sc=Han})/gu, '').replaceAll('\n', ' ');

export function spansOf(nodes: PhrasingContent[], style: Style = {}): Span[] {
  return nodes.flatMap((node): Span[] => {
    switch (node.type) {
      case 'text':
        return [{ text: unwrapped(node.value), style }];
      case 'strong':
      case 'emphasis':
      case 'delete':
        return spansOf(node.children, { ...style, ...STYLES[node.type] });
      case 'link':
        return spansOf(node.children, { ...style, link: safeLink(node.url) });
      case 'linkReference':
        return spansOf(node.children, style);
      case 'inlineCode':
        return [{ text: node.value, style: { ...style, code: true } }];
      case 'break':
        return [{ text: '\n', style }];
      case 'html':
        // The only way to break a line in a table's cell. Other HTML stays text.
        return [{ text: /^<br ?\/?>$/i.test(node.value) ? '\n' : node.value, style }];
      case 'footnoteReference':
        return [{ text: `[${node.identifier}]`, style }];
      default:
        return [{ text: node.alt ?? '', style }];
    }
  });
}

export const descendants = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(descendants) : []),
];

/** Turns `[text][name]` and `![text][name]` into ordinary links and pictures. */
export function resolveReferences(root: Nodes): void {
  const nodes = descendants(root);
  const urls = new Map(
    nodes.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url] as const] : [])),
  );
  for (const node of nodes) {
    if (node.type === 'linkReference' || node.type === 'imageReference')
      Object.assign(node, { type: node.type.replace('Reference', ''), url: urls.get(node.identifier) });
  }
}
