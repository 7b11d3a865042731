import { startApp } from '../support/app';
import { startOpenMeteo } from '../support/open-meteo';
import { startSightsServices } from '../support/sights-services';
import { startTransportServices } from '../support/transport-services';
import { ratio } from './measures';
import { timeTurn } from './timing';

const SOURCE_MS = 300;

/** A 3-day plan by quick command, against the time that one source takes. Nothing of it is cached. */
export async function tripPlan(settings: object, template: string) {
  const services = [await startOpenMeteo(), await startSightsServices(), await startTransportServices()];
  const app = await startApp(Object.assign({}, settings, ...services.map(({ env }) => env)), template);
  await app.api('PATCH', '/api/settings', { quickCommands: true });
  await timeTurn(app.url, 'Plan 3 days in Paris from London tomorrow', { expected: '"planned"' });
  for (const service of services) service.delayMs = SOURCE_MS;
  const { total } = await timeTurn(app.url, 'Plan 3 days in Hangzhou from Shanghai tomorrow', {
    expected: '"planned"',
  });
  await Promise.all([app, ...services].map((each) => each.close()));
  return ratio('A 3-day plan, each source taking 300 ms', 5, { ms: total, baselineMs: SOURCE_MS });
}
