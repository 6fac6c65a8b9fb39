// Loaded into the host's process. It answers anything on standard input with what that holds, after collecting garbage.
if (process.getBuiltinModule('node:worker_threads').isMainThread)
  process.stdin.on('data', () => {
    // The buffers that one collection finds are still counted until the next.
    for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
    console.log(JSON.stringify(process.memoryUsage()));
  });
