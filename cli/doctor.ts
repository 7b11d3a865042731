/** `errand doctor`: what is wrong, and how to fix it. It changes no data. */
import { existsSync } from 'node:fs';
import { databaseFolder } from '../db/embedded-folder';
import { currentVersion, latestVersion } from '../db/migrate';
import { closeDatabase, connect } from '../db/open';
import { downloadedModel } from '../lib/built-in/choice';
import type { Config } from '../lib/config';
import { firstModel } from '../lib/models/connect';
import { currentChoice, keyOf } from '../lib/models/store';
import { tryConnection } from '../lib/models/trial';
import { checkBuiltIn } from './doctor-built-in';
import { checkDataFolder } from './prepare';

/** What was found. A check throws when something has to be fixed. */
type Check = () => string | Promise<string>;

function checkNode(): string {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 22 || (major === 20 && minor >= 20)) return process.versions.node;
  throw new Error(`${process.versions.node} is too old. Install Node 22 or newer from https://nodejs.org.`);
}

async function checkModel(config: Config, canReadSaved: boolean): Promise<string> {
  if (!canReadSaved && !config.apiKey && !config.baseUrl && !config.modelFile) {
    return downloadedModel()
      ? 'The built-in model is used, unless another is chosen in Settings.'
      : 'None is set in the environment. Connect one in Settings, where Test checks it.';
  }
  const choice = await currentChoice();
  if (!choice) return 'None is connected, so quick commands will answer. Connect one in Settings.';
  if ('builtIn' in choice) return `The built-in model is used: ${choice.builtIn.name}.`;
  const current = choice.server;
  const { provider, baseUrl, guided } = current.view;
  const server = { provider, baseUrl, apiKey: keyOf(current) };
  const model = config.model ?? current.view.model ?? (await firstModel(server));
  await tryConnection({ ...server, model, guided }, new AbortController().signal);
  return `${model} at ${new URL(baseUrl).host} answers${guided === 'off' ? ', and calls tools' : ''}.`;
}

export async function doctor(readSettings: () => Config): Promise<void> {
  async function report(name: string, check: Check): Promise<boolean> {
    try {
      console.log(`ok    ${name}: ${await check()}`);
      return true;
    } catch (error) {
      console.log(`FIX   ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
      return false;
    }
  }

  await report('Node', checkNode);
  if (!(await report('Settings', () => readSettings() && 'valid'))) return;
  const config = readSettings();
  const { databaseUrl, dataDir } = config;
  await report('Data folder', () => (checkDataFolder(dataDir), dataDir));

  let [open, version] = [false, 0];
  await report('Database', async () => {
    if (!databaseUrl && !existsSync(databaseFolder(dataDir))) return 'The first start will create it.';
    await connect(config);
    open = true;
    version = await currentVersion().catch(({ message, code }: NodeJS.ErrnoException) => {
      throw new Error(
        `${message || code}. Check that the server is running, and DATABASE_URL's host, user and password.`,
      );
    });
    if (version > latestVersion()) throw new Error('It is from a newer release. Upgrade Errand.');
    return `${databaseUrl ? 'The server' : 'The embedded database'} answers${version < latestVersion() ? ', and the next start will migrate it' : ''}.`;
  });
  await report('Built-in model', () => checkBuiltIn(config));
  await report('Model', () => checkModel(config, version > 0));
  if (open) await closeDatabase();
}
