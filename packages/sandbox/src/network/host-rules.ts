import net from "node:net";
import { quote } from "@x/paths";
import { addressKind } from "./addresses.ts";

/** Where a connection is to go. `host` is a lower-case ASCII name, or an address without brackets. */
export interface HostAndPort {
  host: string;
  port: number;
}

export interface HostRule {
  /** Its one spelling: "name", "*.name" or either with ":port". */
  text: string;
  /** Without the "*.". Every name for the host's own loopback is "localhost". */
  host: string;
  isWildcard: boolean;
  ports: readonly number[];
}

export const LOCALHOST = "localhost";
const WEB_PORTS = [80, 443];
const AUTHORITY = /^(\[[\da-f:.]+\]|[^\s:/?#@\\[\]%*]+)(?::(\d{1,5}))?$/i;
const NAME = /^(?=.{1,253}$)[\w-]{1,63}(?:\.[\w-]{1,63})*$/;

/** @throws TypeError that names the rule, and says what is wrong with it. */
export function parseHostRule(given: string): HostRule {
  const malformed = (why: string): TypeError =>
    new TypeError(
      `${quote(String(given).replace(/\/\/[^/]*@/, "//"))} is not a host rule: ${why}. Write "example.com", "*.example.com", "localhost:5432" or a URL.`,
    );
  if (typeof given !== "string") throw malformed("it is not a string");
  const authority = /^https?:\/\/(?:[^/?#\\]*@)?([^/?#]*)/i.exec(given)?.[1] ?? given;
  const isWildcard = authority.startsWith("*.");
  const parsed = parseAuthority(authority.slice(isWildcard ? 2 : 0));
  if (parsed === undefined) throw malformed("it is not a name with an optional port");
  const { host, port } = parsed;
  if (isWildcard && (net.isIP(host) || host === LOCALHOST)) {
    throw malformed('"*." goes only before a domain');
  }
  if (host.endsWith(`.${LOCALHOST}`) || (net.isIP(host) && addressKind(host) === "local")) {
    throw malformed('of this machine and its link, only a port of "localhost" can be allowed');
  }
  const text = `${isWildcard ? "*." : ""}${bracketed(host)}${port ? `:${port}` : ""}`;
  return { text, host, isWildcard, ports: port ? [port] : WEB_PORTS };
}

/** Reads "name" or "name:port". Any spelling of a name or an address comes out as the same one. */
export function parseAuthority(text: string): { host: string; port?: number } | undefined {
  const [, name, digits] = AUTHORITY.exec(text) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (name === undefined || port === 0 || (port ?? 1) > 65_535) return undefined;
  if (!URL.canParse(`http://${name}`)) return undefined;
  const plain = new URL(`http://${name}`).hostname.replace(/^\[|[\].]$/g, "");
  if (!net.isIP(plain) && !NAME.test(plain)) return undefined;
  const host = plain === "127.0.0.1" || plain === "::1" ? LOCALHOST : plain;
  return port === undefined ? { host } : { host, port };
}

/** The rule that allows a target. One that names it goes before a wildcard, which allows less. */
export function ruleFor(
  rules: readonly HostRule[],
  { host, port }: HostAndPort,
): HostRule | undefined {
  const onPort = rules.filter(({ ports }) => ports.includes(port));
  return (
    onPort.find((rule) => !rule.isWildcard && rule.host === host) ??
    onPort.find((rule) => rule.isWildcard && !net.isIP(host) && host.endsWith(`.${rule.host}`))
  );
}

/** Whether `rules` allow all that `wanted` does. */
export function coversRule(rules: readonly HostRule[], wanted: HostRule): boolean {
  const host = wanted.isWildcard ? `*.${wanted.host}` : wanted.host;
  return wanted.ports.every((port) => ruleFor(rules, { host, port }) !== undefined);
}

/** The rule that would allow a target. */
export function ruleText({ host, port }: HostAndPort): string {
  return WEB_PORTS.includes(port) && host !== LOCALHOST
    ? bracketed(host)
    : authorityOf({ host, port });
}

export function authorityOf({ host, port }: HostAndPort): string {
  return `${bracketed(host)}:${port}`;
}

function bracketed(host: string): string {
  return net.isIPv6(host) ? `[${host}]` : host;
}
