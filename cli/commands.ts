import path from 'node:path';
import { parseArgs } from 'node:util';
import { config } from '../lib/config';
import manifest from '../package.json';
import { loadEnvironment } from './prepare';
import { start } from './start';

interface Command {
  /** A `word`, `<required>` and `[optional]`. */
  parameters: string[];
  summary: string;
  /** Returns what to print. */
  run: (...args: string[]) => Promise<string | void>;
}

/** npm runs a script in the project's folder, wherever it was typed. */
const typedIn = (process.env.npm_lifecycle_event === 'errand' && process.env.INIT_CWD) || process.cwd();
const fileAt = (name: string) => path.resolve(typedIn, name);

/** Reads the settings where the command was run, and then goes to where the migrations and the worker are. */
function settings() {
  loadEnvironment();
  const loaded = config();
  if (import.meta.filename.endsWith('.mjs')) process.chdir(import.meta.dirname);
  return loaded;
}

// Each loads its own code, which the server would otherwise parse at every start and hold for good.
const commands: Record<string, Command> = {
  start: { parameters: [], summary: 'Start Errand (the default)', run: start },
  doctor: {
    parameters: [],
    summary: 'Check Node, the settings, the database and the model',
    run: async () => (await import('./doctor')).doctor(settings),
  },
  model: {
    parameters: ['download', '[name]'],
    summary: 'Download the built-in model: smollm3-3b (the default), qwen3-4b or embedding',
    run: async (action, name?: string) => (await import('./model')).modelCommand(settings(), action, name),
  },
  backup: {
    parameters: ['[file]'],
    summary: 'Write a backup, by default into the data folder',
    run: async (file?: string) => (await import('./data')).backUpTo(settings(), file && fileAt(file)),
  },
  restore: {
    parameters: ['<file>'],
    summary: 'Replace all data with a backup, keeping a backup of it first',
    run: async (file) => (await import('./data')).restoreFrom(settings(), fileAt(file)),
  },
  move: {
    parameters: ['<postgres-url>'],
    summary: 'Copy the embedded database to an empty Postgres database',
    run: async (url) => (await import('./data')).moveTo(settings(), url),
  },
  'reset-password': {
    parameters: ['<email>'],
    summary: 'Give an account a new password',
    run: async (email) => (await import('./password')).giveNewPassword(settings(), email),
  },
};

const OPTIONS = {
  port: { type: 'string' },
  'data-dir': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const HELP = `Usage: errand [command] [options]

${Object.entries(commands)
  .map(([name, { parameters, summary }]) => `  ${[name, ...parameters].join(' ').padEnd(24)}${summary}`)
  .join('\n')}

  --port <number>         Where to listen (3000)
  --data-dir <folder>     Where the data is kept
  -h, --help              Show this
  -v, --version           Show the version

Other settings come from the environment, or from .env in the current folder.`;

export async function runCommand(words: string[]): Promise<string | void> {
  const { values, positionals } = parseArgs({ args: words, options: OPTIONS, allowPositionals: true });
  if (values.help) return HELP;
  if (values.version) return manifest.version;

  const [name = 'start', ...args] = positionals;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  const required = command?.parameters.filter((parameter) => !parameter.startsWith('[')) ?? [];
  if (!command || args.length < required.length || args.length > command.parameters.length)
    throw new Error(HELP);

  if (values.port !== undefined) process.env.PORT = values.port;
  if (values['data-dir']) process.env.ERRAND_DATA_DIR = fileAt(values['data-dir']);
  return command.run(...args);
}
