import { chatErrors } from './chat';
import { changeErrors } from './changes';
import { modelErrors } from './models';
import { requestErrors } from './requests';
import { serviceErrors } from './services';
import { todoErrors } from './todos';

export const errors = {
  ...requestErrors,
  ...chatErrors,
  ...changeErrors,
  ...todoErrors,
  ...modelErrors,
  ...serviceErrors,
};
