import { modelErrors } from './models';
import { requestErrors } from './requests';
import { serviceErrors } from './services';

export const errors = { ...requestErrors, ...modelErrors, ...serviceErrors };
