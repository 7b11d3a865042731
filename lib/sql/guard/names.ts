import type { ColumnRef, Node, RangeVar, ReturningClause, SelectStmt } from 'libpg-query';
import type { TableDescription } from '../description';
import { FROM } from './advice';
import { refuse } from './refusal';
import { checkFields } from './shape';
import { calledBy, childrenOf, nodesIn, partsOf } from './tree';

interface Scope {
  table: TableDescription;
  /** What the table is called here, if it is in reach. A subquery never inherits it, so none is correlated. */
  alias?: string;
}

/** Every table is the described one, every name is one of its columns, and every written column is writable. */
export function checkNames(statement: Node, table: TableDescription): void {
  if ('SelectStmt' in statement) return checkSelect(statement.SelectStmt, table);

  if ('InsertStmt' in statement) {
    const { relation, cols, selectStmt, returningClause } = statement.InsertStmt;
    if (!cols) refuse(`Name the columns: INSERT INTO ${table.name} (…) VALUES (…).`);
    checkWrite(enter(relation, table), cols, selectStmt, returningClause);
  } else if ('UpdateStmt' in statement) {
    const { relation, targetList = [], whereClause, returningClause } = statement.UpdateStmt;
    checkWrite(enter(relation, table), targetList, whereClause, returningClause);
  } else if ('DeleteStmt' in statement) {
    const { relation, whereClause, returningClause } = statement.DeleteStmt;
    checkWrite(enter(relation, table), [], whereClause, returningClause);
  }
}

function enter(relation: RangeVar = {}, table: TableDescription): Scope {
  checkFields('RangeVar', relation);
  if (relation.relname !== table.name) refuse(`The only table is ${table.name}.`);
  if (relation.alias?.colnames) refuse('Give the table an alias without a list of columns.');
  return { table, alias: relation.alias?.aliasname ?? table.name };
}

const targetsOf = (list: Node[] = []) =>
  list.flatMap((node) => ('ResTarget' in node ? [node.ResTarget] : []));

function checkWrite(scope: Scope, written: Node[], rows?: Node, returning?: ReturningClause): void {
  const writable = scope.table.columns.filter((column) => !column.readOnly).map((column) => column.name);
  for (const { name = '' } of targetsOf(written)) {
    if (!writable.includes(name)) {
      refuse(`The column ${name} cannot be written. Leave it out. These can: ${writable.join(', ')}.`);
    }
  }
  for (const node of nodesIn([written, rows, returning])) checkExpression(node, scope);
}

function checkSelect(select: SelectStmt, table: TableDescription): void {
  const { fromClause = [], targetList, sortClause = [], groupClause, distinctClause, ...rest } = select;
  const [from, ...others] = fromClause;
  if (others.length > 0 || (from && !('RangeVar' in from))) refuse(FROM);
  const scope = from ? enter(from.RangeVar, table) : { table };

  const targets = targetsOf(targetList);
  const outputs = nodesIn(targets);
  if (outputs.filter((node) => calledBy(node) === 'unnest').length > 1) refuse('Use unnest only once.');

  // A bare name in ORDER BY, GROUP BY or DISTINCT ON may be that of an output column.
  const labels = targets.map(({ name, val }) => name ?? calledBy(val));
  const isLabel = (node: Node) =>
    'ColumnRef' in node &&
    node.ColumnRef.fields?.length === 1 &&
    labels.includes(partsOf(node.ColumnRef.fields)[0]);
  const keys = nodesIn([sortClause.map(childrenOf), groupClause, distinctClause]);

  for (const node of [...outputs, ...keys.filter((key) => !isLabel(key))]) checkOutput(node, scope);
  for (const node of nodesIn(rest)) checkExpression(node, scope);
}

/** unnest multiplies rows, so it stands alone, over an array that is stored or written out. */
function checkOutput(node: Node, scope: Scope): void {
  if (!('FuncCall' in node) || calledBy(node) !== 'unnest') return checkExpression(node, scope);
  const { funcname: _, ...parts } = node.FuncCall;
  for (const array of nodesIn(parts)) {
    if (!isPlainArray(array)) refuse('unnest takes only a column or ARRAY[…].');
    checkExpression(array, scope);
  }
}

function isPlainArray(node?: Node): boolean {
  if (!node) return false;
  if ('TypeCast' in node) return isPlainArray(node.TypeCast.arg);
  if ('CoalesceExpr' in node) return childrenOf(node).every(isPlainArray);
  return 'ColumnRef' in node || 'A_ArrayExpr' in node || 'A_Const' in node;
}

function checkExpression(node: Node, scope: Scope): void {
  if ('SelectStmt' in node) return checkSelect(node.SelectStmt, scope.table);
  if ('ColumnRef' in node) return checkColumn(node.ColumnRef, scope);
  if (calledBy(node) === 'unnest') {
    refuse("unnest may only be a whole column of a SELECT. To test an array, use 'value' = ANY (column).");
  }
  for (const child of childrenOf(node)) checkExpression(child, scope);
}

function checkColumn({ fields = [] }: ColumnRef, { table, alias }: Scope): void {
  const parts = partsOf(fields);
  const name = parts.pop() ?? '';
  const columns = table.columns.map((column) => column.name);

  // Postgres would read t.to_json as a function call, and a bare t as the whole row.
  if (!columns.includes(name) && !fields.some((field) => 'A_Star' in field)) {
    refuse(
      `There is no column ${name}. The columns are ${columns.join(', ')}. Text goes in single quotes, and an output's alias can only stand alone in ORDER BY or GROUP BY.`,
    );
  }
  if (alias === undefined || parts.length > 1 || (parts[0] ?? alias) !== alias) {
    refuse(
      `${[...parts, name].join('.')} is not in reach here. Each SELECT names only the columns of its own FROM ${table.name}, and a subquery cannot refer to the outer row. Use IN (SELECT …), or 'value' = ANY (column) for an array.`,
    );
  }
}
