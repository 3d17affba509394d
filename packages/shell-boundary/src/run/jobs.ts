import { setTimeout as sleep } from "node:timers/promises";
import { quote } from "@x/paths";
import type { ProcessEnd } from "@x/sandbox";
import type { Job, JobReport, Refused, RunRequest } from "../contract.ts";
import { findExposure } from "../sandbox/coverage.ts";
import type { Started } from "./start.ts";

const MAX_RUNNING = 10;
/** Of the jobs that have ended, the newest are kept. */
const MAX_KEPT = 50;
/** A start waits for the job's first output and then a pause in it, but no longer than this. */
const FIRST_OUTPUT_MS = 1_000;
const PAUSE_MS = 200;
const WATCH_MS = 250;

interface JobEntry extends Job {
  started: Started;
  /** Settles once the entry says how the job ended. */
  over: Promise<void>;
  /** Output from its end that has not been read. */
  rest: string;
  notes: string[];
  /** It could read what it should not, so no more of its output is shown. */
  isExposed: boolean;
  /** Its end has been reported, or was asked for. */
  isEndKnown: boolean;
}

/** A boundary's background commands. None of them keeps this process alive, or outlives it. */
export class Jobs {
  readonly #entries = new Map<number, JobEntry>();
  readonly #starting = new Set<Promise<unknown>>();
  #lastId = 0;
  #watch: NodeJS.Timeout | undefined;

  get isAnyRunning(): boolean {
    return this.#running().length + this.#starting.size > 0;
  }

  list(): Job[] {
    return Array.from(this.#entries.values(), describe);
  }

  /** Starts a job with `begin`, and reports on it soon. Gives a message if it did not start. */
  async add(
    { command, signal, onOutput, onRefusal }: RunRequest,
    sandboxed: boolean,
    begin: (changes: Partial<RunRequest>) => Promise<Started | string>,
  ): Promise<JobReport | string> {
    if (this.#running().length + this.#starting.size >= MAX_RUNNING) {
      return `${MAX_RUNNING} jobs are running, which is the most. Stop one first.`;
    }
    let lastOutputAt = Infinity;
    const onEach = (): void => void (lastOutputAt = performance.now());
    const starting = begin({ signal: undefined, onOutput: onEach }).then((started) =>
      typeof started === "string" ? started : this.#enter(command, sandboxed, started),
    );
    this.#starting.add(starting);
    const entry = await starting.finally(() => this.#starting.delete(starting));
    if (typeof entry === "string") return entry;

    const deadline = performance.now() + FIRST_OUTPUT_MS;
    const isDue = (): boolean => performance.now() >= Math.min(deadline, lastOutputAt + PAUSE_MS);
    while (entry.state === "running" && !isDue() && !signal?.aborted) await sleep(20);
    if (signal?.aborted) await this.#stop(entry);
    const report = await this.#report(entry, onRefusal);
    if (report.output !== "") onOutput?.(report.output);
    return report;
  }

  async read(id: number, onRefusal?: (refused: Refused) => void): Promise<JobReport | undefined> {
    const entry = this.#entries.get(id);
    return entry && this.#report(entry, onRefusal);
  }

  async stop(id: number, onRefusal?: (refused: Refused) => void): Promise<JobReport | undefined> {
    const entry = this.#entries.get(id);
    if (entry) await this.#stop(entry);
    return this.read(id, onRefusal);
  }

  /** Gives the ids of the jobs that it stopped, once all of their processes have ended. */
  async stopAll(): Promise<number[]> {
    await Promise.allSettled(this.#starting);
    const running = this.#running();
    await Promise.all(running.map((entry) => this.#stop(entry)));
    return running.map(({ id }) => id);
  }

  /** A note on each job that has ended, or met with something such as a blocked host, unnoticed. */
  async takeNews(onRefusal: RunRequest["onRefusal"]): Promise<string[]> {
    await this.#stopExposed(this.#running());
    return [...this.#entries.values()].flatMap((entry) => {
      if (entry.isEndKnown) return [];
      const fresh = entry.started.takeNotes(onRefusal);
      // The job's own report has them too.
      entry.notes.push(...fresh);
      if (entry.state === "running") return fresh.map((note) => `Job ${entry.id}: ${note}`);
      entry.isEndKnown = true;
      const how =
        entry.state === "exited" ? `ended with exit code ${entry.exitCode}` : "was stopped";
      return [[`Job ${entry.id} ${how}.`, ...entry.notes].join(" ")];
    });
  }

  #running(): JobEntry[] {
    return [...this.#entries.values()].filter(({ state }) => state === "running");
  }

  #enter(command: string, sandboxed: boolean, started: Started): JobEntry {
    const end = ({ stoppedBy, exitCode, output }: ProcessEnd): void => {
      if (stoppedBy === "timed-out") entry.notes.push("It reached its timeout.");
      // What it printed last has not been checked yet.
      this.#markExposed([entry]);
      Object.assign(entry, stoppedBy ? { state: "stopped" } : { state: "exited", exitCode });
      entry.rest = output;
    };
    const fail = (error: Error): void => {
      entry.state = "stopped";
      entry.notes.push(`It failed: ${quote(error.message)}.`);
    };
    const entry: JobEntry = {
      id: ++this.#lastId,
      command,
      sandboxed,
      state: "running",
      started,
      rest: "",
      notes: [],
      isExposed: false,
      isEndKnown: false,
      over: started.ended.then(end).catch(fail),
    };
    started.unref();
    this.#entries.set(entry.id, entry);
    const ended = [...this.#entries.values()].filter(({ state }) => state !== "running");
    for (const { id } of ended.slice(0, -MAX_KEPT)) this.#entries.delete(id);
    if (sandboxed && this.#watch === undefined) this.#watchSecrets(WATCH_MS);
    return entry;
  }

  async #stop(entry: JobEntry): Promise<void> {
    entry.isEndKnown = true;
    entry.started.stop("aborted");
    await entry.over;
  }

  async #report(entry: JobEntry, onRefusal: RunRequest["onRefusal"]): Promise<JobReport> {
    // The output is taken first: the check then covers all the time in which it was written.
    const taken = entry.started.takeOutput();
    if (entry.state === "running") await this.#stopExposed([entry]);
    const output = entry.isExposed ? "" : taken + entry.rest;
    const notes = [...entry.notes.splice(0), ...entry.started.takeNotes(onRefusal)];
    entry.rest = "";
    entry.isEndKnown ||= entry.state !== "running";
    return { kind: "job", ...describe(entry), output, notes };
  }

  #watchSecrets(afterMs: number): void {
    this.#watch = setTimeout(() => {
      const before = performance.now();
      void this.#stopExposed(this.#running());
      this.#watch = undefined;
      // In a large project, the search may take a twentieth of the time and no more.
      const pauseMs = Math.max(WATCH_MS, 20 * (performance.now() - before));
      if (this.#running().length > 0) this.#watchSecrets(pauseMs);
    }, afterMs).unref();
  }

  async #stopExposed(entries: JobEntry[]): Promise<void> {
    this.#markExposed(entries);
    const exposed = entries.filter(({ isExposed }) => isExposed);
    for (const { started } of exposed) started.stop("aborted");
    await Promise.all(exposed.map(({ over }) => over));
  }

  #markExposed(entries: JobEntry[]): void {
    let exposureOf: ReturnType<typeof findExposure> | undefined;
    for (const entry of entries) {
      const { coverage, place } = entry.started;
      if (entry.isExposed || coverage === undefined) continue;
      const why = (exposureOf ??= findExposure(place))(coverage);
      if (why === undefined) continue;
      entry.isExposed = true;
      entry.notes.push(`${why} Its last output is withheld. Start it again if you need it.`);
    }
  }
}

function describe({ id, command, sandboxed, state, exitCode }: Job): Job {
  return { id, command, sandboxed, state, ...(exitCode !== undefined && { exitCode }) };
}
