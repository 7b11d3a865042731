import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const RUNTIME = 'node_modules/node-llama-cpp';

/** What it reads by path. The rest of that folder is for compiling llama.cpp, which Errand never does. */
const DATA = ['binariesGithubRelease.json', 'llama.cpp.info.json', 'grammars'].map(
  (name) => `${RUNTIME}/llama/${name}`,
);

/**
 * The files that the built-in model's process loads from packages. node-llama-cpp finds its parts by their paths,
 * so they are copied and not bundled. Its native builds are left out: they are Errand's optional dependencies, of
 * which npm installs those for the user's platform.
 */
export async function runtimeFiles(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: ['dist/model-worker.mjs'],
    external: ['@node-llama-cpp/*', '@reflink/*', 'electron'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Only those that Node itself goes by.
    conditions: [],
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const code = Object.keys(metafile.inputs).filter((file) => file.startsWith('node_modules/'));
  const folders = new Set(
    code.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))),
  );
  const papers = [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^(package\.json$|licen[cs]e)/i.test(name))
      .map((name) => `${folder}/${name}`),
  );
  return [...code, ...papers, ...DATA];
}
