import net from "node:net";
import querystring from "node:querystring";
import type { HostAndPort } from "./host-rules.ts";

/** The host's own variables, with their credentials. */
export type HostEnvironment = Readonly<Record<string, string | undefined>>;

/** The proxy that the host itself would use for a target, if any. */
export function upstreamFor(
  env: HostEnvironment,
  target: HostAndPort,
  isPlain: boolean,
): URL | undefined {
  const read = (name: string): string => env[name] || env[name.toUpperCase()] || "";
  const names = isPlain || target.port === 80 ? ["http", "https"] : ["https", "http"];
  const address = names.map((name) => read(`${name}_proxy`)).find(Boolean);
  const exceptions = read("no_proxy")
    .toLowerCase()
    .split(/[\s,]+/);
  if (!address || exceptions.some((entry) => isExcepted(entry, target))) return undefined;
  const url = address.includes("://") ? address : `http://${address}`;
  // The address may hold a password, so no message repeats it.
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url);
  throw new Error("the host's proxy is not an HTTP or HTTPS one");
}

function isExcepted(entry: string, { host, port }: HostAndPort): boolean {
  if (entry === "*" || entry === host) return true;
  const [subnet = "", bits] = entry.split("/");
  if (bits !== undefined) {
    const family = net.isIPv4(host) ? "ipv4" : "ipv6";
    const maxBits = net.isIPv4(host) ? 32 : 128;
    if (!net.isIP(host) || net.isIP(subnet) !== net.isIP(host)) return false;
    if (!/^\d+$/.test(bits) || Number(bits) > maxBits) return false;
    const list = new net.BlockList();
    list.addSubnet(subnet, Number(bits), family);
    return list.check(host, family);
  }
  const [, name, only] = /^(?:\*?\.)?\[?(.+?)\]?(?::(\d+))?$/.exec(entry) ?? [];
  if (name === undefined || (only !== undefined && Number(only) !== port)) return false;
  return host === name || (!net.isIP(host) && host.endsWith(`.${name}`));
}

export function upstreamHeaders({ username, password }: URL): Record<string, string> {
  if (username === "" && password === "") return {};
  // Unlike decodeURIComponent, this takes a "%" that begins no escape as it is.
  const pair = querystring.unescape(`${username}:${password}`);
  return { "proxy-authorization": `Basic ${Buffer.from(pair).toString("base64")}` };
}
