import type { A_Expr, FuncCall, Node, SubLink, TypeName } from 'libpg-query';
import { aboutConstruct, aboutFunction, BACKTICKS, REGEX } from './advice';
import { CLOCK_KEYWORD, FUNCTIONS, NODES, OPERATORS, POSITIONS, TYPES } from './allowed';
import { refuse } from './refusal';
import { calledBy, childrenOf, integerLiteral, nameOf, open, partsOf } from './tree';

const MAX_NODES = 4000;
const MAX_DEPTH = 40;

/** Holds every node against the allow-lists. It runs first, so later passes may recurse freely. */
export function checkShape(statement: Node): void {
  let nodes = 0;
  const visit = (node: Node, depth: number): void => {
    if (++nodes > MAX_NODES || depth > MAX_DEPTH) {
      refuse('The statement is too long or too deeply nested. Write a simpler one.');
    }
    checkFields(...open(node));
    checkNode(node);
    for (const child of childrenOf(node)) visit(child, depth + 1);
  };
  visit(statement, 0);
}

export function checkFields(kind: string, fields: object): void {
  const allowed = NODES.get(kind) ?? refuse(aboutConstruct(kind));
  const stray = Object.keys(fields).find((field) => !allowed.has(field) && !POSITIONS.has(field));
  if (stray) refuse(aboutConstruct(stray));
}

function checkNode(node: Node): void {
  if ('FuncCall' in node) checkCall(node.FuncCall);
  if ('A_Expr' in node) checkOperator(node.A_Expr);
  if ('TypeCast' in node) checkType(node.TypeCast.typeName);
  if ('SubLink' in node) checkSubquery(node.SubLink);
  if ('SQLValueFunction' in node && !CLOCK_KEYWORD.test(node.SQLValueFunction.op ?? '')) {
    refuse('The database user and schema are not available. The table holds only the rows of this user.');
  }
  // ('x').current_setting is a function call.
  if ('A_Indirection' in node && !node.A_Indirection.indirection?.every((step) => 'A_Indices' in step)) {
    refuse('Selecting a field of a value is not allowed. Name a column.');
  }
  if ('A_Const' in node && !/^-?\d{0,15}(\.\d{0,20})?$/.test(node.A_Const.fval?.fval ?? '')) {
    refuse('Write numbers in plain digits, at most 15 before the point.');
  }
}

function checkCall({ funcname, funcformat, args = [] }: FuncCall): void {
  const name = nameOf(funcname);
  if (!FUNCTIONS.has(name)) refuse(aboutFunction(name));

  // The parser itself adds the schema to EXTRACT, TRIM, AT TIME ZONE, ESCAPE and the like.
  const byParser = funcformat === 'COERCE_SQL_SYNTAX' || name === 'like_escape';
  const written = partsOf(funcname).join('.');
  if (written !== name && !(byParser && written === `pg_catalog.${name}`)) {
    refuse(`Write ${name}() without a schema.`);
  }

  // Other rules find an argument by its position.
  if (!name.startsWith('make_') && args.some((arg) => 'NamedArgExpr' in arg)) {
    refuse(`Give the arguments of ${name}() in order, without names.`);
  }
  // Given text where a position belongs, substring matches a regular expression.
  if (name === 'substring' && !args.slice(1).every(isInteger)) {
    refuse(`${REGEX} To cut text, use substr(text, start, length) or split_part.`);
  }
}

function isInteger(node?: Node): boolean {
  if (node && 'A_Expr' in node) {
    const { name, lexpr, rexpr } = node.A_Expr;
    return /^[+-]$/.test(nameOf(name)) && isInteger(lexpr) && isInteger(rexpr);
  }
  if (node && 'TypeCast' in node) return nameOf(node.TypeCast.typeName?.names) === 'int4';
  return integerLiteral(node) !== undefined || /^(position|strpos|\w*length)$/.test(calledBy(node) ?? '');
}

function checkOperator({ kind, name }: A_Expr): void {
  const operator = partsOf(name).join('.');
  if (kind?.includes('BETWEEN') || OPERATORS.has(operator)) return;
  if (/^!?~\*?$/.test(operator)) refuse(REGEX);
  if (operator.includes('`')) refuse(BACKTICKS);
  refuse(`The operator ${operator} is not allowed. Use = <> < <= > >= + - * / % || && @> <@ or ILIKE.`);
}

function checkType(type: TypeName = {}): void {
  const name = partsOf(type.names)
    .join('.')
    .replace(/^pg_catalog\./, '');
  const plain = !type.setof && (type.typmods ?? []).every((size) => integerLiteral(size) !== undefined);
  if (!TYPES.has(name) || !plain) {
    refuse(
      `The type ${name} is not allowed. Cast to text, integer, numeric, boolean, date, time, timestamptz or interval.`,
    );
  }
}

/** These are run once and then looked up. The other forms are searched again for every row. */
function checkSubquery({ subLinkType, operName }: SubLink): void {
  if (subLinkType === 'EXISTS_SUBLINK' || subLinkType === 'EXPR_SUBLINK') return;
  if (subLinkType === 'ANY_SUBLINK' && (!operName || partsOf(operName).join('.') === '=')) return;
  refuse(
    'Use a subquery only with IN, NOT IN or EXISTS, or as one value such as (SELECT max(…) …). To change an array, use array_append or array_remove.',
  );
}
