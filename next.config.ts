import type { NextConfig } from 'next';

export default {
  output: 'standalone',
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // A parent folder's lock file would otherwise become the root, and move the standalone server.
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: {
    '*': ['./.env*', './data/**', './tests/**', './node_modules/{sharp,@img}/**'],
  },
  // `npm run typecheck` checks the types, so that a user's first start does not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    turbopackSourceMaps: false,

    // A route's code is loaded when it is first used. Most people never use most routes.
    preloadEntriesOnStart: false,
  },
  images: { unoptimized: true },
  // A browser asks for this if it has not yet seen the page's own icon link.
  rewrites: () => [{ source: '/favicon.ico', destination: '/icon.svg' }],
  // Pages also get a content security policy, from proxy.ts.
  headers: () => [
    {
      source: '/:path*',
      headers: [
        { key: 'x-content-type-options', value: 'nosniff' },
        { key: 'referrer-policy', value: 'same-origin' },
      ],
    },
  ],
  // These load WebAssembly, data or native helpers from beside their own files, so they cannot be bundled.
  serverExternalPackages: ['fontkit', 'libpg-query', 'pdfkit', 'pg'],
} satisfies NextConfig;
