import type { ErrorCatalogue } from '../catalogue';

export const modelErrors = {} satisfies ErrorCatalogue;
