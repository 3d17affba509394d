/** One way to do a job. `prepare` runs before each sample and is not timed. */
export type Contender = (() => unknown) | { prepare: () => unknown; run: () => unknown };

interface Sampling {
  samples?: number;
  /** Calls in each sample, for jobs too quick to time one at a time. */
  calls?: number;
}

/**
 * Times the contenders in turn, sample by sample, so that noise falls on all of them alike. Prints
 * each median, and how many times as long as the first contender (ours) the others take.
 */
export async function compare(
  job: string,
  contenders: Record<string, Contender>,
  { samples = 21, calls = 1 }: Sampling = {},
): Promise<void> {
  const rows = Object.entries(contenders).map(([name, contender]) => ({
    name,
    ...(typeof contender === "function" ? { prepare: () => {}, run: contender } : contender),
    timesMs: [] as number[],
  }));
  const warmUps = Math.ceil(samples / 5);
  for (let sample = -warmUps; sample < samples; sample++) {
    // Alternate the order: whoever follows a writer pays for its dirty pages.
    for (const { prepare, run, timesMs } of sample % 2 ? rows.toReversed() : rows) {
      await prepare();
      const start = performance.now();
      for (let call = 0; call < calls; call++) await run();
      if (sample >= 0) timesMs.push((performance.now() - start) / calls);
    }
  }
  const ours = median(rows[0]?.timesMs ?? []);
  const cells = rows.map(({ name, timesMs }, index) => {
    const ratio = index === 0 ? "" : ` (${(median(timesMs) / ours).toFixed(2)}x)`;
    return `${name} ${formatMs(median(timesMs))}${ratio}`;
  });
  report(job, cells.join(" | "));
}

/** Prints a figure that is not a comparison, such as peak memory. */
export function report(job: string, figure: string): void {
  console.log(`${job.padEnd(44)} ${figure}`);
}

export function formatMs(ms: number): string {
  return ms < 1 ? `${(ms * 1000).toFixed(1)} µs` : `${ms.toFixed(ms < 100 ? 2 : 0)} ms`;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
