const shared = globalThis as { errandSingletons?: Map<string, unknown> };

/** One value for the whole process. Next gives instrumentation, routes and pages each their own copy of a module. */
export function singleton<T>(name: string, create: () => T): T {
  const all = (shared.errandSingletons ??= new Map());
  if (!all.has(name)) all.set(name, create());
  return all.get(name) as T;
}
