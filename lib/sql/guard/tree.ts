import type { Node } from 'libpg-query';

/** The parser writes a node as `{ Kind: { ...fields } }`. Kinds are capitalised, and fields are not. */
const isNode = (value: object): value is Node => /^[A-Z]/.test(Object.keys(value)[0] ?? '');

export function open(node: Node): [kind: string, fields: object] {
  return Object.entries(node)[0] ?? ['', {}];
}

/** The nearest nodes inside a value, wherever they are, so that no field can hide one. */
export function nodesIn(value: unknown): Node[] {
  if (typeof value !== 'object' || value === null) return [];
  return isNode(value) ? [value] : Object.values(value).flatMap(nodesIn);
}

export const childrenOf = (node: Node): Node[] => nodesIn(open(node)[1]);

export const contains = (node: Node, kind: string): boolean =>
  kind in node || childrenOf(node).some((child) => contains(child, kind));

export const partsOf = (name: Node[] = []): string[] =>
  name.map((part) => ('String' in part ? (part.String.sval ?? '') : '*'));

/** The last part of a dotted name. */
export const nameOf = (name?: Node[]): string => partsOf(name).at(-1) ?? '';

export const calledBy = (node?: Node): string | undefined =>
  node && 'FuncCall' in node ? nameOf(node.FuncCall.funcname) : undefined;

export const textLiteral = (node?: Node): string | undefined =>
  node && 'A_Const' in node ? node.A_Const.sval?.sval : undefined;

/** The parser leaves a zero out. */
export const integerLiteral = (node?: Node): number | undefined =>
  node && 'A_Const' in node && node.A_Const.ival ? (node.A_Const.ival.ival ?? 0) : undefined;
