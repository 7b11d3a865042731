/** For an answer that comes bit by bit. Compression, Next's or a proxy's, would make each bit wait. */
export const streamHeaders = (type = 'text/event-stream') => ({
  'content-type': type,
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
});
