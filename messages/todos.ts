import type { Catalogue } from './catalogue';

export const todos = {} satisfies Catalogue;
