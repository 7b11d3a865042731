import { config, type Service } from '../config';
import { AppError } from '../errors';

/** Where a service is, unless the operator has turned it off. `name` is what the user is then told. */
export function originOf(service: Service, name: string, language = 'en'): string {
  const origin = config().origins[service];
  if (origin === 'off') throw new AppError('source_off', { service: name });
  return origin.replace('{lang}', language);
}
