import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '@/cli/commands';
import manifest from '@/package.json';

// Each command only says that it was reached. The real ones would act on the database in a developer's `.env`.
vi.mock('@/cli/prepare', () => ({ loadEnvironment() {} }));
vi.mock('@/cli/start', () => ({ start: async () => 'start' }));
vi.mock('@/cli/doctor', () => ({ doctor: async () => 'doctor' }));
vi.mock('@/cli/password', () => ({ giveNewPassword: async (_, email) => `new password for ${email}` }));
vi.mock('@/cli/data', () => ({
  backUpTo: async (_, file = 'the data folder') => `back up to ${file}`,
  restoreFrom: async (_, file) => `restore from ${file}`,
  moveTo: async (_, url) => `move to ${url}`,
}));
afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['', 'start'],
  ['start', 'start'],
  ['doctor', 'doctor'],
  ['backup', 'back up to the data folder'],
  ['backup old.gz', `back up to ${path.resolve('old.gz')}`],
  ['restore old.gz', `restore from ${path.resolve('old.gz')}`],
  ['move postgres://db.example/errand', 'move to postgres://db.example/errand'],
  ['reset-password ada@example.com', 'new password for ada@example.com'],
  ['--help', expect.stringContaining('Usage: errand')],
  ['-h', expect.stringContaining('Usage: errand')],
  ['--version', manifest.version],
  ['-v', manifest.version],
])('"errand %s" is still accepted', async (line, outcome) => {
  expect(await runCommand(line.split(' ').filter(Boolean))).toEqual(outcome);
});

test.each(['--port 4000 --data-dir elsewhere start', 'start --port=4000 --data-dir=elsewhere'])(
  '"errand %s" still wins over the environment',
  async (line) => {
    vi.stubEnv('PORT', '5000');
    vi.stubEnv('ERRAND_DATA_DIR', 'data');
    expect(await runCommand(line.split(' '))).toBe('start');
    expect([process.env.PORT, process.env.ERRAND_DATA_DIR]).toEqual(['4000', path.resolve('elsewhere')]);
  },
);
