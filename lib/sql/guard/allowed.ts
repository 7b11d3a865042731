/** All that a statement may be made of. What is not here is refused, whatever a later parser adds. */

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Kinds of node, each with the fields that it may have. */
export const NODES: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    SelectStmt: `distinctClause targetList fromClause whereClause groupClause havingClause valuesLists
                 sortClause limitOffset limitCount limitOption op`,
    InsertStmt: 'relation cols selectStmt returningClause override',
    UpdateStmt: 'relation targetList whereClause returningClause',
    DeleteStmt: 'relation whereClause returningClause',
    RangeVar: 'relname inh relpersistence alias',
    ResTarget: 'name val',
    MultiAssignRef: 'source colno ncolumns',
    SortBy: 'node sortby_dir sortby_nulls',
    SubLink: 'subLinkType testexpr operName subselect',
    ColumnRef: 'fields',
    A_Const: 'ival fval sval boolval isnull',
    A_Expr: 'kind name lexpr rexpr',
    A_ArrayExpr: 'elements',
    A_Indirection: 'arg indirection',
    A_Indices: 'is_slice lidx uidx',
    BoolExpr: 'boolop args',
    BooleanTest: 'arg booltesttype',
    NullTest: 'arg nulltesttype',
    CaseExpr: 'arg args defresult',
    CaseWhen: 'expr result',
    CoalesceExpr: 'args',
    MinMaxExpr: 'op args',
    RowExpr: 'args row_format',
    FuncCall: 'funcname args agg_order agg_filter agg_star agg_distinct funcformat',
    NamedArgExpr: 'arg name argnumber',
    SQLValueFunction: 'op typmod',
    TypeCast: 'arg typeName',
    List: 'items',
    String: 'sval',
    Integer: 'ival',
    SetToDefault: '',
    A_Star: '',
  }).map(([kind, fields]) => [kind, words(fields)]),
);

/** Where a node stands in the text. Any node may say so. */
export const POSITIONS = words('location list_start list_end rexpr_list_start rexpr_list_end');

/** Their result is a number, a date or a truth value, however long their arguments are. */
export const SCALAR_FUNCTIONS = words(`
  now transaction_timestamp statement_timestamp clock_timestamp date date_trunc date_part date_bin extract age timezone
  to_date to_timestamp make_date make_time make_timestamp make_timestamptz make_interval
  justify_days justify_hours justify_interval isfinite overlaps
  length char_length character_length octet_length position strpos starts_with
  abs ceil ceiling floor round trunc mod div sign random
  count sum avg bool_and bool_or every
  cardinality array_length array_lower array_upper array_position`);

/** Their result is text or an array, so `cost.ts` must know how long it can be. */
const TEXT_FUNCTIONS = words(`
  lower upper initcap btrim ltrim rtrim left right substr substring split_part reverse replace translate overlay
  concat concat_ws lpad rpad chr to_char like_escape
  min max string_agg array_agg
  array_append array_prepend array_cat array_remove array_replace array_to_string string_to_array unnest`);

export const FUNCTIONS: ReadonlySet<string> = new Set([...SCALAR_FUNCTIONS, ...TEXT_FUNCTIONS]);

/** LIKE, ILIKE and their negations, as the parser spells them. */
export const LIKE_OPERATORS = words('~~ ~~* !~~ !~~*');

export const OPERATORS: ReadonlySet<string> = new Set([
  ...words('= <> < <= > >= + - * / % || && @> <@'),
  ...LIKE_OPERATORS,
]);

export const TEXT_TYPES = words('text varchar');

export const TYPES: ReadonlySet<string> = new Set([
  ...TEXT_TYPES,
  ...words('bool int2 int4 int8 numeric float4 float8 date time timetz timestamp timestamptz interval'),
]);

/** CURRENT_DATE and its kin, but not CURRENT_USER and its kin. */
export const CLOCK_KEYWORD = /^SVFOP_(CURRENT_DATE|(CURRENT_|LOCAL)TIME(STAMP)?(_N)?)$/;
