import type { A_Expr, FuncCall, Node } from 'libpg-query';
import { LIMITS } from '../../limits';
import type { Column, TableDescription } from '../description';
import { LIKE_OPERATORS, SCALAR_FUNCTIONS, TEXT_TYPES } from './allowed';
import { refuse } from './refusal';
import { calledBy, childrenOf, contains, integerLiteral, nameOf, textLiteral } from './tree';

/**
 * The view's deadline is checked between rows, and nothing but the watchdog can stop the work inside one.
 * So that work is estimated here, from the longest values that a row may hold.
 */
interface Cost {
  /** Characters in the value. */
  size: number;
  /** Characters touched to compute it. */
  work: number;
}

const SCALAR = 40;
const TEXT = LIMITS.notesCharacters;
const WIDTH: Partial<Record<Column['type'], number>> = {
  text: TEXT,
  'text[]': LIMITS.tags * LIMITS.tagCharacters,
};
/** The rows that an aggregate is taken to collect: enough to leave little room for growing its result. */
const COLLECTED = 10;
const WORK_PER_NODE = 1000;

const MAX_PATTERN = LIMITS.titleCharacters;
const MAX_SIZE = 100 * TEXT;
const MAX_WORK = 50_000_000;

/** These compare each part of one argument with each part of the other. */
const SEARCHES =
  /^(position|strpos|replace|translate|split_part|string_to_array|[blr]trim|&&|@>|<@|!?~~\*?)$/;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export function checkCost(statement: Node, table: TableDescription): void {
  const widths = new Map(table.columns.map(({ name, type }) => [name, WIDTH[type] ?? SCALAR]));
  const rowWidth = sum([...widths.values()]);

  function costOf(node: Node, inSubquery: boolean): Cost {
    if (inSubquery && /^(string|array)_agg$/.test(calledBy(node) ?? '')) {
      refuse('string_agg and array_agg are not allowed in a subquery. Use IN (SELECT …).');
    }
    const parts = new Map(
      childrenOf(node).map((child) => [child, costOf(child, inSubquery || 'SubLink' in node)]),
    );
    const sizeOf = (child?: Node) => (child && parts.get(child)?.size) ?? 0;
    const size =
      'ColumnRef' in node
        ? (widths.get(nameOf(node.ColumnRef.fields)) ?? rowWidth)
        : resultSize(node, sizeOf);
    const inner = sum([...parts.values()].map((part) => part.work));
    const work = WORK_PER_NODE + size + searchWork(node, sizeOf) + inner * copies(node);

    if (size > MAX_SIZE)
      refuse('This could build very long text. Use fewer or shorter replacements and joins.');
    if (work > MAX_WORK) refuse('This is too much work for each row. Use fewer or shorter conditions.');
    return { size, work };
  }
  costOf(statement, false);
}

type SizeOf = (child?: Node) => number;

function resultSize(node: Node, sizeOf: SizeOf): number {
  if ('A_Const' in node) return textLiteral(node)?.length ?? SCALAR;
  if ('FuncCall' in node) return callSize(node.FuncCall, sizeOf);
  if ('SQLValueFunction' in node || 'BoolExpr' in node || 'NullTest' in node) return SCALAR;
  if ('SelectStmt' in node) {
    const { targetList = [], valuesLists = [] } = node.SelectStmt;
    return Math.max(0, ...[...targetList, ...valuesLists].map(sizeOf));
  }
  if ('A_Expr' in node && node.A_Expr.kind !== 'AEXPR_NULLIF' && nameOf(node.A_Expr.name) !== '||') {
    return SCALAR;
  }

  const sizes = childrenOf(node).map(sizeOf);
  if ('CaseExpr' in node || 'CoalesceExpr' in node) return Math.max(...sizes);
  // An array or a row that is written as text has its quotes escaped, which can double it each time.
  const escapes =
    'RowExpr' in node || ('TypeCast' in node && TEXT_TYPES.has(nameOf(node.TypeCast.typeName?.names)));
  return sum(sizes) * (escapes ? 2 : 1);
}

function callSize({ funcname, args = [] }: FuncCall, sizeOf: SizeOf): number {
  const name = nameOf(funcname);
  if (SCALAR_FUNCTIONS.has(name)) return SCALAR;

  const [first = 0, second = 0, third = 0] = args.map(sizeOf);
  const all = sum(args.map(sizeOf));
  switch (name) {
    case 'replace':
    case 'array_replace':
      return first * Math.max(1, third / (textLiteral(args[1])?.length || 1));
    case 'array_to_string':
      return first * (1 + second + third);
    case 'string_to_array':
    case 'concat':
      return 2 * all;
    case 'concat_ws':
      return 2 * all + first * args.length;
    case 'to_char':
      return SCALAR + 10 * second;
    case 'lpad':
    case 'rpad':
      return Math.max(0, integerLiteral(args[1]) ?? refuse(`Give ${name} its length as a plain number.`));
    // With a negative length, overlay repeats part of its text.
    case 'overlay':
      return first + all;
    case 'string_agg':
    case 'array_agg':
      return COLLECTED * all;
    default:
      return all;
  }
}

function searchWork(node: Node, sizeOf: SizeOf): number {
  if ('FuncCall' in node && SEARCHES.test(nameOf(node.FuncCall.funcname))) {
    const [text, sought] = node.FuncCall.args ?? [];
    return sizeOf(text) * sizeOf(sought);
  }
  if ('A_Expr' in node && SEARCHES.test(nameOf(node.A_Expr.name))) {
    checkPattern(node.A_Expr, sizeOf);
    return sizeOf(node.A_Expr.lexpr) * sizeOf(node.A_Expr.rexpr);
  }
  return 0;
}

function checkPattern({ name, rexpr }: A_Expr, sizeOf: SizeOf): void {
  if (!rexpr || !LIKE_OPERATORS.has(nameOf(name))) return;
  if (contains(rexpr, 'ColumnRef') || contains(rexpr, 'SubLink') || sizeOf(rexpr) > MAX_PATTERN) {
    refuse("A LIKE pattern must be a short literal, as in ILIKE '%word%'.");
  }
}

/** Postgres rewrites BETWEEN and IN as several comparisons, each with its own copy of the left side. */
function copies(node: Node): number {
  if (!('A_Expr' in node)) return 1;
  const { kind = '', rexpr } = node.A_Expr;
  if (kind.includes('BETWEEN')) return kind.endsWith('_SYM') ? 4 : 2;
  if (kind !== 'AEXPR_IN' || !rexpr) return 1;
  return 1 + childrenOf(rexpr).filter((item) => contains(item, 'ColumnRef')).length;
}
