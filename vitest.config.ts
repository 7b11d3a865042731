import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

// Node 20 lacks this, and vitest needs it to print a failure.
if (typeof Map.groupBy !== 'function')
  Map.groupBy = (items, keyOf) => {
    const groups = new Map();
    for (const [index, item] of [...items].entries()) {
      const key = keyOf(item, index);
      groups.set(key, [...(groups.get(key) ?? []), item]);
    }
    return groups;
  };

const DATABASE_TESTS = 'tests/**/*.db.test.ts';
const CORPUS_TESTS = 'tests/corpus/**';

const project = (
  name: string,
  test: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, ...test },
});

const { ERRAND_TEST_POSTGRES: postgres, ERRAND_CORPUS_DIR: corpus } = process.env;

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    env: {
      ERRAND_OFFLINE: '1',
      // A real model is for the one test that asks for it.
      ERRAND_MODEL_FILE: '',
      ERRAND_EMBEDDING_FILE: '',
      TEST_MODEL_FILE: process.env.ERRAND_MODEL_FILE ?? '',
      TEST_EMBEDDING_FILE: process.env.ERRAND_EMBEDDING_FILE ?? '',
    },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    silent: 'passed-only',
    projects: [
      project('unit', { include: ['tests/**/*.test.ts'], exclude: [DATABASE_TESTS, CORPUS_TESTS] }),
      project('embedded', {
        include: [DATABASE_TESTS],
        exclude: [CORPUS_TESTS],
        globalSetup: 'tests/support/template.ts',
      }),
      ...(postgres
        ? [
            project('postgres', {
              include: [DATABASE_TESTS],
              exclude: [CORPUS_TESTS],
              env: { TEST_SERVER_URL: postgres },
            }),
          ]
        : []),
      ...(corpus
        ? [
            project('corpus', {
              include: [`${CORPUS_TESTS}/*.test.ts`],
              globalSetup: 'tests/support/template.ts',
            }),
          ]
        : []),
    ],
  },
});
