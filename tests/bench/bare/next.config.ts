import path from 'node:path';

const root = path.resolve('../../..');

export default {
  turbopack: { root },
  outputFileTracingRoot: root,
  // Errand does not compress a reply either.
  compress: false,
  // Or Next would take up Errand's own proxy.ts and instrumentation.ts, which it finds at that root.
  pageExtensions: ['tsx'],
  typescript: { ignoreBuildErrors: true },
};
