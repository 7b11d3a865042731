/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, which is how a home server is often reached. */
export function newId(): string {
  const hex = (byte: number) => byte.toString(16).padStart(2, '0');
  const bytes = crypto.getRandomValues(new Uint8Array(16)).map((byte, index) => {
    if (index === 6) return (byte & 0x0f) | 0x40;
    return index === 8 ? (byte & 0x3f) | 0x80 : byte;
  });
  return Array.from(bytes, hex)
    .join('')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
