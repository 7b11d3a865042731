import type { Catalogue } from './catalogue';

export const weather = {} satisfies Catalogue;
