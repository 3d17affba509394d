import fs from "node:fs";
import { Entrance, SandboxError } from "./keeper/entrance.ts";
import { type Keeper, startKeeper } from "./keeper/keeper.ts";
import { DEFAULT_MAX_PROCESSES, type Limits, watchLimits } from "./keeper/limits.ts";
import { claimScratch } from "./keeper/scratch.ts";
import { findHostSockets } from "./keeper/sockets.ts";
import type { HostRule } from "./network/host-rules.ts";
import { type Contact, Network } from "./network/network.ts";
import type { HostEnvironment } from "./network/upstream.ts";
import type { Launch, Running } from "./process/process.ts";
import { holds, isBind, type Mount } from "./view/mount.ts";
import type { View } from "./view/view.ts";

export interface SandboxOptions extends Limits {
  /** Finds bwrap, nsenter, bash and mkfifo. It must not look where a command can write. */
  findProgram: (name: string) => string | undefined;
  /** Says which proxy the host itself uses. No command sees it. Default: `process.env`. */
  hostEnv?: HostEnvironment | undefined;
}

export interface SandboxCommand extends Omit<Launch, "tools"> {
  /** This command's own mounts over the view, outermost first. Those in the root hold no link. */
  mounts?: readonly Mount[] | undefined;
  /** Paths of the host that later commands may mount. To add one later stops what is running. */
  reserve?: readonly string[] | undefined;
  /** What it may connect to. Default: nothing. */
  hosts?: readonly HostRule[] | undefined;
  /** Called for each connection, before a byte passes. If it throws, none does. */
  onContact?: ((contact: Contact) => void) | undefined;
}

export interface Sandboxed extends Running {
  /** The sandbox had to be started again for this command, which stopped all the others. */
  wasRestarted: boolean;
  /** Allowed ports of the host's loopback that it cannot reach: a server inside listens on them. */
  takenPorts: number[];
  /** Why package caches are read-only or left out, if they are. */
  overlayFailure: string | undefined;
}

/** All that ends with one keeper. */
interface Session {
  keeper: Keeper;
  entrance: Entrance;
  network: Network;
}

const IDLE_MS = 120_000;
/** A command that has many threads is still held to this many for each of its allowed processes. */
const TASKS_PER_PROCESS = 5;
/** These would lead a program past the sandbox's proxy, to one that it cannot reach. */
const OTHER_PROXIES =
  /^(?:(?:all|ftp)_proxy|p?npm_config_(?:https?[-_]|no[-_]?)?proxy|pip_proxy|cargo_http_proxy)$/i;

/**
 * One sandbox, started on first use. Its commands share the view, scratch and a loopback, and see
 * none of each other's processes. When idle it keeps no process alive, and it dies with this one.
 */
export class Sandbox {
  readonly #view: View;
  readonly #options: SandboxOptions;
  readonly #running = new Set<Running>();
  readonly #reserved = new Map<string, string>();
  #session: Session | undefined;
  #removeScratch: (() => Promise<void>) | undefined;
  #isRestartUntold = false;
  #idleTimer: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(view: View, options: SandboxOptions) {
    this.#view = view;
    this.#options = options;
  }

  /** @throws SandboxError if the command did not start. */
  start(command: SandboxCommand): Promise<Sandboxed> {
    const step = (): Promise<Sandboxed> =>
      this.#start(command).catch(async (error: unknown) => {
        // An earlier command may have closed a folder in scratch, which a new keeper opens again.
        if (error instanceof SandboxError) await this.#restIfIdle();
        throw error;
      });
    return this.#inTurn(step).finally(() => this.#scheduleRest());
  }

  /**
   * The sockets on which a program outside this sandbox listens, for a command's mounts to hide.
   * Give it those that a search of `folders` found. It adds any that it knows there without one.
   */
  hostSockets(found: readonly string[], folders: readonly string[]): string[] {
    return findHostSockets(found, folders, this.#session?.keeper.pid);
  }

  /** Ends every command and removes scratch. A later command starts the sandbox afresh. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#shutDown("aborted");
      await this.#removeScratch?.();
      this.#removeScratch = undefined;
    });
  }

  #inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(step);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #start(command: SandboxCommand): Promise<Sandboxed> {
    const { root, scratch, plan } = this.#view;
    const { hosts = [], reserve = [], onContact = () => {} } = command;
    const { maxProcesses = DEFAULT_MAX_PROCESSES } = this.#options;
    const mounts = (command.mounts ?? []).filter(
      (mount) => mount.kind !== "read-only" || fs.existsSync(mount.source ?? mount.path),
    );
    const binds = mounts.filter(isBind).map(({ path, source = path }) => ({ path, source }));
    for (const { path, source } of [...reserve.map((at) => ({ path: at, source: at })), ...binds]) {
      if (!holds(root, source)) this.#reserved.set(source, path);
    }

    const old = this.#session?.keeper;
    const isFit = old?.isSound() === true && binds.every(({ source }) => old.find(source));
    this.#isRestartUntold ||=
      old !== undefined && !isFit && (!old.isSound() || this.#running.size > 0);
    if (!isFit) await this.#shutDown("restart");
    const { keeper, entrance, network } = (this.#session ??= await this.#open().catch(failed));
    const prepared = await network.prepare(hosts, command.env).catch(failed);

    const cleanups: (() => void)[] = [];
    const inherited = Object.entries(command.env).filter(([name]) => !OTHER_PROXIES.test(name));
    const running: Running = await entrance.admit({
      ...command,
      env: { ...Object.fromEntries(inherited), ...plan.env, ...prepared.env },
      mounts: hosts.length > 0 ? [...keeper.standIns, ...mounts] : mounts,
      maxTasks: maxProcesses * TASKS_PER_PROCESS,
      onReady: (pid) =>
        cleanups.push(
          network.admit({ pid, hosts, onContact }),
          watchLimits(pid, [root, scratch], this.#options, (limit) => running.stop(limit)),
        ),
    });
    this.#running.add(running);
    const ended = running.ended.finally(() => {
      this.#running.delete(running);
      for (const cleanup of cleanups) cleanup();
      this.#scheduleRest();
    });
    ended.catch(() => {});
    const [{ overlayFailure }, wasRestarted] = [keeper, this.#isRestartUntold];
    this.#isRestartUntold = false;
    return { ...running, ended, wasRestarted, takenPorts: prepared.taken, overlayFailure };
  }

  /** A sandbox that is never closed must not hold processes for good. Its scratch stays. */
  #scheduleRest(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(
      () => void this.#inTurn(() => this.#restIfIdle()),
      IDLE_MS,
    ).unref();
  }

  async #restIfIdle(): Promise<void> {
    if (this.#running.size === 0) await this.#shutDown("restart");
  }

  async #open(): Promise<Session> {
    const { scratch } = this.#view;
    const tools = { bash: this.#program("bash"), mkfifo: this.#program("mkfifo") };
    const nsenter = this.#program("nsenter");
    if (this.#removeScratch === undefined || !fs.existsSync(scratch)) {
      await this.#removeScratch?.();
      this.#removeScratch = undefined;
      this.#removeScratch = claimScratch(scratch, tools.mkfifo);
    }
    const keeper = await startKeeper(this.#view, this.#program("bwrap"), this.#reserved);
    const network = new Network(nsenter, keeper.pid, this.#options.hostEnv ?? process.env);
    return { keeper, network, entrance: new Entrance(keeper, this.#view, nsenter, tools) };
  }

  async #shutDown(why: "aborted" | "restart"): Promise<void> {
    for (const running of this.#running) running.stop(why);
    await Promise.allSettled([...this.#running].map(({ ended }) => ended));
    await this.#session?.entrance.close();
    this.#session?.network.close();
    this.#session?.keeper.end();
    this.#session = undefined;
  }

  #program(name: string): string {
    const found = this.#options.findProgram(name);
    if (found === undefined) throw new SandboxError(`${name} is not on PATH`);
    return found;
  }
}

function failed(error: Error): never {
  throw new SandboxError(error.message);
}
