/**
 * Runs `refresh` at once, and while it runs and for a pause afterwards folds any further requests into one.
 * Reading sends hundreds of events, and fetching again for each would starve the reading itself.
 */
export function refresher(refresh: () => Promise<unknown>, pauseMs: number): () => void {
  let running = false;
  let wanted = false;

  async function run(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      await refresh();
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    running = false;
  }

  return () => {
    wanted = true;
    if (!running) void run();
  };
}
