import { accountErrors } from './accounts';
import { chatErrors } from './chat';
import { changeErrors } from './changes';
import { documentErrors } from './documents';
import { importErrors } from './imports';
import { exportErrors } from './export';
import { modelErrors } from './models';
import { reminderErrors } from './reminders';
import { requestErrors } from './requests';
import { researchErrors } from './research';
import { serviceErrors } from './services';
import { todoErrors } from './todos';
import { travelErrors } from './travel';

export const errors = {
  ...requestErrors,
  ...accountErrors,
  ...chatErrors,
  ...changeErrors,
  ...todoErrors,
  ...travelErrors,
  ...reminderErrors,
  ...documentErrors,
  ...importErrors,
  ...exportErrors,
  ...modelErrors,
  ...researchErrors,
  ...serviceErrors,
};
