import { test as base, expect } from '@playwright/test';
import { type App, startApp } from '../support/app';
import { type ModelServer, startModelServer } from '../support/model-server';
import { startOpenMeteo } from '../support/open-meteo';
import { startSightsServices } from '../support/sights-services';
import { startTransportServices } from '../support/transport-services';

/** Loopback stand-ins for outside services. Each has `env`, which points the app at it, and `close`. */
const startServices = async () => ({
  openMeteo: await startOpenMeteo(),
  sights: await startSightsServices(),
  transport: await startTransportServices(),
});

interface Fixtures {
  /** More settings for the app: `test.use({ settings: { ERRAND_RATE_LIMITS: 'off' } })`. */
  settings: Record<string, string>;
  /** `test.use({ withModel: false })` starts the app as a newcomer does. `model` is still there to connect to. */
  withModel: boolean;
  app: App;
  /** Script it with `model.script(…)`. A call off the script, or a step left over, fails the test. */
  model: ModelServer;
  services: Awaited<ReturnType<typeof startServices>>;
  /** Lets an error that the test causes on purpose pass: `allowError(/status of 422/)`. */
  allowError: (pattern: RegExp) => void;
  allowedErrors: RegExp[];
}

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],
  withModel: [true, { option: true }],

  async model({}, provide) {
    const model = await startModelServer();
    await provide(model);
    await model.close();
    model.verify();
  },

  async services({}, provide) {
    const services = await startServices();
    await provide(services);
    for (const service of Object.values(services)) await service.close();
  },

  async app({ settings, withModel, model, services, allowError }, provide, testInfo) {
    const app = await startApp({
      ...Object.fromEntries(Object.values(services).flatMap((service) => Object.entries(service.env))),
      ...(withModel && { OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: 'scripted' }),
      ...settings,
    });
    // An open page goes on asking while a test has the app stopped.
    const interrupting = (action) => (options?) => (
      allowError(/net::ERR_|when fetching the script/),
      action(options)
    );
    await provide({ ...app, stop: interrupting(app.stop), restart: interrupting(app.restart) });
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('server', { body: app.output() });
    await app.close();
  },

  baseURL: ({ app }, provide) => provide(app.url),

  // A page loses its event stream whenever a test stops the app.
  allowedErrors: ({}, provide) => provide([/net::ERR_.*\/api\/events$/]),
  allowError: ({ allowedErrors }, provide) => provide((pattern) => void allowedErrors.push(pattern)),

  async context({ context, allowedErrors }, provide) {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(`${event.error().stack}`));
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
    });
    await provide(context);
    const unexpected = errors.filter((error) => !allowedErrors.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the browser').toEqual([]);
  },
});

export { expect };
