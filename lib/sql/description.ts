export type Crud = 'c' | 'r' | 'u' | 'd';

export interface Column {
  name: string;
  type: 'integer' | 'text' | 'text[]' | 'boolean' | 'date' | 'time' | 'timestamptz';
  /** What the model is told about it. */
  note?: string;
  readOnly?: boolean;
}

/** A view in the `errand_model` schema: all that the nested model is shown, and all that the guard lets it name. */
export interface TableDescription {
  name: string;
  columns: Column[];
  /** Rules and examples for the nested model. */
  guidance: string;
}
