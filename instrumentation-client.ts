// Zod, which the AI SDK brings along, tries `eval` unless told not to, and the content policy reports the attempt.
// Set here rather than with `z.config`, which would put all of zod in every page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
