/** What a page may load and run. Nothing comes from another host, so text that a model was tricked into writing cannot call out. */
export function contentPolicy(nonce: string, development: boolean): string {
  return [
    "default-src 'self'",
    // In development React rebuilds the server's stack traces with `eval`.
    `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ''}`,
    // Sonner adds its style sheet without a nonce, and `style` attributes cannot carry one.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
