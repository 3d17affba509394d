// All three agents take {"hooks": {EVENT: [{"hooks": [{"type": "command", "command": ...}]}]}}.
import { getNodeValue, type Node } from "jsonc-parser";
import type { OtherAgent } from "../agents.ts";
import { isHookCommand } from "./hook-command.ts";
import { append, parse, removeNode, valueAt, wasEmpty } from "./json-text.ts";

/** The first copy of a large project takes as long as reading it, and starts again if cut short. */
const TIMEOUT_SECONDS = 600;

export interface OwnHook {
  event: string;
  command: string;
  node: Node;
  group: Node;
}

/** x-kit's hooks in a settings file. Throws if the file is not of that shape. */
export function ownHooks(text: string): OwnHook[] {
  const events = ofType(
    valueAt(ofType(parse(text), "object", "Its top"), "hooks"),
    "object",
    '"hooks"',
  );
  return (events?.children ?? []).flatMap(({ children: [key, groups] = [] }) =>
    itemsOf(groups).flatMap((group) =>
      itemsOf(valueAt(group, "hooks")).flatMap((node) => {
        const command: unknown = valueAt(node, "command")?.value;
        return isHookCommand(command) ? [{ event: String(key?.value), command, node, group }] : [];
      }),
    ),
  );
}

/** The settings with one hook of x-kit's for each event. One that is right already keeps its place. */
export function withHooks(settings: string, agent: OtherAgent, command: string): string {
  const isRight = ({ event, group }: OwnHook): boolean =>
    Object.hasOwn(agent.events, event) &&
    JSON.stringify(getNodeValue(group)) === JSON.stringify(groupFor(agent, event, command));
  let text = withoutHooks(settings, isRight);
  for (const event of Object.keys(agent.events)) {
    if (ownHooks(text).some((hook) => hook.event === event)) continue;
    const top = parse(text);
    const events = valueAt(top, "hooks");
    const groups = ofType(valueAt(events, event), "array", `"hooks.${event}"`);
    const group = groupFor(agent, event, command);
    if (groups) text = append(text, groups, group);
    else if (events) text = append(text, events, [group], event);
    else text = append(text, top, { [event]: [group] }, "hooks");
  }
  return text;
}

/** Takes out x-kit's hooks, with whatever was made to hold them. */
export function withoutHooks(
  text: string,
  stays: (hook: OwnHook) => boolean = () => false,
): string {
  const hook = ownHooks(text).find((each) => !stays(each));
  if (hook === undefined) return text;
  const { node, group } = hook;
  const isOnly = (each: Node | undefined): boolean => each?.children?.length === 1;
  const hasNoComment = (each: Node, inner: Node): boolean =>
    !/\/[/*]/.test(
      text.slice(each.offset, inner.offset) +
        text.slice(inner.offset + inner.length, each.offset + each.length),
    );
  // From the hook to its group, the event's list and "hooks".
  let outermost = isOnly(node.parent) ? group : node;
  for (const holder of outermost === group ? [group.parent, group.parent?.parent?.parent] : []) {
    if (!holder || !isOnly(holder) || wasEmpty(text, holder) || !hasNoComment(holder, group)) break;
    outermost = holder;
  }
  return withoutHooks(removeNode(text, outermost), stays);
}

/** Says so if a setting keeps the agent from running any hook. */
export function whyHooksAreOff(text: string, { offSwitch }: OtherAgent): string | undefined {
  if (offSwitch === undefined) return undefined;
  const [keys, off] = offSwitch;
  const setting = keys.reduce<Node | undefined>(valueAt, parse(text));
  return setting?.value === off ? `No hook runs while ${keys.join(".")} is ${off}.` : undefined;
}

function groupFor(agent: OtherAgent, event: string, command: string): object {
  const moment = agent.events[event];
  const isCall = moment === "before" || moment === "after";
  const matcher = `^(?!(?:${agent.passedOver.join("|")})$)`;
  const seconds = isCall || moment === "prompt" ? TIMEOUT_SECONDS : agent.shortTimeouts?.[event];
  const timeout = seconds && seconds * agent.timeoutUnits;
  return {
    ...(isCall && agent.matchesLookahead && { matcher }),
    hooks: [{ type: "command", command, timeout }],
  };
}

function itemsOf(node: Node | undefined): Node[] {
  return node?.type === "array" ? (node.children ?? []) : [];
}

function ofType(node: Node | undefined, type: "object" | "array", name: string): Node | undefined {
  if (node && node.type !== type) throw new Error(`${name} is not an ${type}.`);
  return node;
}
