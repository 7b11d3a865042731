/** `npm run eval`. docs/models.md describes the method. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { generateText } from 'ai';
import { loadEnvFile } from '@/cli/prepare';
import { openEmbedded } from '@/db/embedded';
import { closeDatabase, openDatabase } from '@/db/open';
import { unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { toProblem } from '@/lib/errors';
import { warmUp } from '@/lib/guided/warm-up';
import { currentModels } from '@/lib/models/connect';
import { explainModelFailure } from '@/lib/models/failure';
import { LANGUAGES } from '@/messages/catalogue';
import { buildWorker } from '@/scripts/build-worker';
import { startOpenMeteo } from '../support/open-meteo';
import { startSightsServices } from '../support/sights-services';
import { startTransportServices } from '../support/transport-services';
import { cases } from './cases';
import { baselineOn } from './methods/baseline';
import { errand } from './methods/errand';
import { toolLoop } from './methods/loop';
import { sqlStage } from './methods/sql-stage';
import { type Options, readOptions } from './options';
import { report } from './report';
import { runCases } from './run';

function configure({ 'base-url': baseUrl, model, 'model-file': file }: Options, dataDir: string): void {
  const exportedKey = process.env.OPENAI_API_KEY;
  loadEnvFile();
  // The key in .env is for the address in .env.
  if (baseUrl && baseUrl !== process.env.OPENAI_BASE_URL) process.env.OPENAI_API_KEY = exportedKey ?? '';
  if (baseUrl) process.env.OPENAI_BASE_URL = baseUrl;
  if (model) process.env.OPENAI_MODEL = model;
  if (baseUrl || file) process.env.ERRAND_MODEL_FILE = file ?? '';
  Object.assign(config(), { dataDir, databaseUrl: undefined, rateLimits: false });
  if (!config().baseUrl && !config().apiKey && !config().modelFile)
    throw new Error(
      'Name an endpoint: npm run eval -- --base-url http://localhost:8080/v1 --model NAME\nOr a file: npm run eval -- --model-file MODEL.gguf',
    );
}

/** A wrong address or key should stop the run, not score zero. */
async function answeringModel(): Promise<string> {
  try {
    const { assistant } = (await currentModels())!;
    await generateText({ model: assistant, prompt: 'Say OK.' });
    return assistant.modelId;
  } catch (cause) {
    throw new Error(toProblem(explainModelFailure(cause), 'en').message, { cause });
  }
}

async function main(scratch: string): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  configure(options, path.join(scratch, 'errand'));
  await buildWorker();
  const model = await answeringModel();
  const out = options.out ?? `eval-results/${model.replace(/[^\w.-]+/g, '-')}.jsonl`;

  await openDatabase(config());
  const naive = await openEmbedded(path.join(scratch, 'baseline'));
  const services = [await startOpenMeteo(), await startSightsServices(), await startTransportServices()];
  Object.assign(config().origins, ...services.map(({ origins }) => origins));

  if (options.method.includes('errand')) for (const language of LANGUAGES) await warmUp(language);

  const methods = { errand, baseline: baselineOn(naive), sql: sqlStage, loop: toolLoop };
  const results = await runCases(cases, methods, { ...options, out }, console.error);
  console.log(`\n${model}\n\n${report(results)}\n\nEvery reply and statement is in ${out}.`);
  unloadRuntime();
  await Promise.all([closeDatabase(), naive.close(), ...services.map((service) => service.close())]);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'errand-eval-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
await main(scratch).catch((error) => {
  console.error(`\n${error.message}\n`);
  process.exit(1);
});
