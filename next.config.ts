import type { NextConfig } from 'next';

export default {
  output: 'standalone',
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // These load WebAssembly or native helpers from beside their own files, so they cannot be bundled.
  serverExternalPackages: ['libpg-query', 'pg'],
} satisfies NextConfig;
