import path from 'node:path';
import { config } from '../lib/config';
import { backUpTo, moveTo, restoreFrom } from './data';
import { giveNewPassword } from './password';
import { loadEnvFile } from './prepare';
import { start } from './start';

interface Command {
  /** `<required>` and `[optional]`. */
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
  loadEnvFile();
  const loaded = config();
  if (import.meta.filename.endsWith('.mjs')) process.chdir(import.meta.dirname);
  return loaded;
}

const commands: Record<string, Command> = {
  start: { parameters: [], summary: 'Start Errand (the default)', run: start },
  backup: {
    parameters: ['[file]'],
    summary: 'Write a backup, by default into the data folder',
    run: (file?: string) => backUpTo(settings(), file && fileAt(file)),
  },
  restore: {
    parameters: ['<file>'],
    summary: 'Replace all data with a backup, keeping a backup of it first',
    run: (file) => restoreFrom(settings(), fileAt(file)),
  },
  move: {
    parameters: ['<postgres-url>'],
    summary: 'Copy the embedded database to an empty Postgres database',
    run: (url) => moveTo(settings(), url),
  },
  'reset-password': {
    parameters: ['<email>'],
    summary: 'Give an account a new password',
    run: (email) => giveNewPassword(settings(), email),
  },
};

const usage = () =>
  Object.entries(commands)
    .map(
      ([name, { parameters, summary }]) => `  errand ${[name, ...parameters].join(' ').padEnd(24)}${summary}`,
    )
    .join('\n');

export async function runCommand([name = 'start', ...args]: string[]): Promise<string | void> {
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  const required = command?.parameters.filter((parameter) => parameter.startsWith('<')) ?? [];
  const hasOption = args.some((arg) => arg.startsWith('-'));
  if (!command || hasOption || args.length < required.length || args.length > command.parameters.length) {
    throw new Error(`Use one of:\n${usage()}`);
  }
  return command.run(...args);
}
