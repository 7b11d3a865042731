import { accountErrors } from './accounts';
import { builtInErrors } from './built-in';
import { changeErrors } from './changes';
import { chatErrors } from './chat';
import { documentErrors } from './documents';
import { downloadErrors } from './downloads';
import { exportErrors } from './export';
import { importErrors } from './imports';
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
  ...builtInErrors,
  ...downloadErrors,
  ...researchErrors,
  ...serviceErrors,
};
