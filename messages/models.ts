import type { Catalogue } from './catalogue';

export const models = {} satisfies Catalogue;
