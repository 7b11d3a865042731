import { build } from 'esbuild';

/** The `errand` command, as `errand.mjs` and the parts that it loads from beside it. */
export async function buildCommand(outdir: string): Promise<void> {
  await build({
    entryPoints: { errand: 'cli/main.ts' },
    outdir,
    chunkNames: 'errand-[hash]',
    outExtension: { '.js': '.mjs' },
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    // `pg` is CommonJS, and requires Node's own modules.
    banner: {
      js: `#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`,
    },
  });
}
