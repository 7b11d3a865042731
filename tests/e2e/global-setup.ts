import { startApp } from '../support/app';

/** Creating an embedded database takes seconds, so every test's app starts from a copy of this one. */
export default async function createTemplate() {
  const app = await startApp();
  await app.stop();
  process.env.ERRAND_TEST_TEMPLATE = app.dataDir;
  return () => app.close();
}
