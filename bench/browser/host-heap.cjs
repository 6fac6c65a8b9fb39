// Loaded into the host's process. It answers anything on standard input with what that holds, after collecting garbage.
if (process.getBuiltinModule('node:worker_threads').isMainThread)
  process.stdin.on('data', () => {
    globalThis.gc?.();
    console.log(JSON.stringify(process.memoryUsage()));
  });
