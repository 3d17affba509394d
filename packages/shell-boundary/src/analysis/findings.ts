import type { Obscurity } from "../programs/usage.ts";

/** One thing that stands between a command and running unasked. `policy/reasons.ts` words it. */
export interface Finding {
  concern: Concern;
  cause: Cause;
  /** The part of the command that it is about, as written. */
  step: string;
  /** The path or word at fault: as written, or from the root if a search found it. */
  path?: string | undefined;
  /** The limit, variable, rule or hook that the cause names. */
  detail?: string | undefined;
}

/** Every cause, under the concern that it raises. Reasons are given in this order. */
const CAUSES = {
  /** Never runs. */
  forbidden: [
    "formats-disk",
    "overwrites-disk",
    "wipes-system",
    "stops-machine",
    "fork-bomb",
    "deny-rule",
  ],
  /** A limit stopped the reading, so deny rules and the floor were not fully checked. */
  unread: ["too-large"],
  /** These three always ask, and would fail in the sandbox. */
  outside: [
    "starts-outside",
    "moves-outside",
    "moves-outside-by-link",
    "path-outside",
    "path-outside-by-link",
    "finds-link-outside",
  ],
  secret: [
    "starts-in-secret",
    "moves-to-secret",
    "touches-secret",
    "finds-secret",
    "finds-link-to-secret",
    "prints-credential",
  ],
  protected: ["changes-protected", "finds-protected"],
  /** Always asks, and the sandbox can still hold it. */
  unsure: [
    "starts-in-scratch",
    "invalid-bash",
    "reserved-character",
    "split-operator",
    "unreadable-substitution",
    "path-too-long",
    "path-unfollowable",
    "finds-unsearchable",
    "names-by-hash",
    "attributes-show-secret",
  ],
  /** No rule lifts it, and it runs unasked only in the auto rung's sandbox. */
  "sandbox-only": ["moves-to-unknown", "moves-to-unmade", "runs-in-unknown", "removes-cache"],
  /** The same, and a rater cannot vouch for it either. */
  unknowable: [
    "computed-path",
    "path-through-new-link",
    "glob-meets-new-link",
    "link-beside-commands",
    "name-like-flag",
    "sets-powerful-variable",
    "dependent-variables",
    "exports-unseen-value",
    "assigns",
    "evaluates-text",
    "evaluates-operands",
    "evaluates-arithmetic",
    "unclear-here-document",
    "depends-on-settings",
    "rearranges-descriptors",
    "reads-choice",
    "defines-function",
    "starts-coprocess",
    "unknown-syntax",
  ],
  /** Why it would run outside the sandbox. */
  host: [
    "asks-to-leave",
    "needs-network",
    "needs-login",
    "needs-machine",
    "needs-git-settings",
    "needs-work-tree",
    "needs-signing-key",
  ],
  /** No rule takes it outside the sandbox, since the project's code would run there. */
  hook: ["runs-hook", "runs-driver", "names-program", "remote-in-project"],
  /** Only the human can open the network. */
  network: ["asks-for-hosts"],
  /** A rule would cover it. */
  unruled: [
    "no-rule",
    "no-rule-for-any-remote",
    "no-rule-to-act",
    "no-rule-to-write",
    "writes-on-manual",
    "no-rule-to-leave",
    "shares-line",
  ],
} as const;

export type Concern = keyof typeof CAUSES;
/** What a program's own arguments leave unclear is "unknowable" too. */
export type Cause = (typeof CAUSES)[Concern][number] | Obscurity;
export type Particulars = Pick<Finding, "path" | "detail">;

export const CONCERNS = Object.keys(CAUSES) as Concern[];

const CONCERN_OF = new Map<Cause, Concern>(
  CONCERNS.flatMap((concern) => CAUSES[concern].map((cause) => [cause, concern] as const)),
);

export function finding(cause: Cause, step: string, { path, detail }: Particulars = {}): Finding {
  return { concern: CONCERN_OF.get(cause) ?? "unknowable", cause, step, path, detail };
}

/** Equal for two findings that say the same. */
export function findingKey({ cause, step, path, detail }: Finding): string {
  return `${cause}\0${path}\0${detail}\0${step}`;
}
