import dns from "node:dns/promises";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import tls from "node:tls";
import os from "node:os";
import { mayDial } from "./addresses.ts";
import { authorityOf, type HostRule, LOCALHOST, type HostAndPort } from "./host-rules.ts";
import { type HostEnvironment, upstreamFor, upstreamHeaders } from "./upstream.ts";

/** An open connection. With `upstream`, it leads to that proxy, which has yet to be told the target. */
export interface Connection {
  socket: net.Socket;
  upstream?: URL;
}

/** The name is allowed, and the address that it has is not. */
export class ForbiddenAddress extends Error {}

export interface Call {
  target: HostAndPort;
  rule: HostRule;
  /** One HTTP request, where otherwise the bytes are the client's own. */
  isPlain: boolean;
  env: HostEnvironment;
  /** Closes the connection, or gives up on it. */
  signal: AbortSignal;
}

const LOOPBACK = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];

export async function dial({ target, rule, isPlain, env, signal }: Call): Promise<Connection> {
  const { host } = target;
  if (host === LOCALHOST) return { socket: await connect(target, LOOPBACK, signal) };
  const upstream = upstreamFor(env, target, isPlain);
  // Behind a proxy this machine may have no DNS, so only an address that is spelled out is judged.
  const found = upstream && !net.isIP(host) ? [] : await dns.lookup(host, { all: true });
  const own = Object.values(os.networkInterfaces()).flatMap((each = []) =>
    each.map(({ address }) => address),
  );
  const addresses = found.filter(({ address }) => mayDial(address, rule.isWildcard, own));
  if (found.length > 0 && addresses.length === 0) {
    throw new ForbiddenAddress(`it leads to ${found[0]?.address}, a local or private address`);
  }
  if (upstream === undefined) return { socket: await connect(target, addresses, signal) };
  const socket = await connectToProxy(upstream, signal);
  return isPlain ? { socket, upstream } : { socket: await tunnel(socket, upstream, target) };
}

/** Dials only the given addresses, so a second answer from DNS cannot lead elsewhere. */
async function connect(
  target: HostAndPort,
  addresses: { address: string; family: number }[],
  signal: AbortSignal,
): Promise<net.Socket> {
  const socket = net.connect({
    ...target,
    signal,
    allowHalfOpen: true,
    noDelay: true,
    autoSelectFamily: true,
    lookup: (_name, _options, done) => process.nextTick(done, null, addresses),
  });
  await once(
    socket.on("error", () => {}),
    "connect",
  );
  return socket;
}

async function connectToProxy(proxy: URL, signal: AbortSignal): Promise<net.Socket> {
  const host = proxy.hostname.replace(/^\[|\]$/g, "");
  const isSecure = proxy.protocol === "https:";
  const port = Number(proxy.port || (isSecure ? 443 : 80));
  const socket = net.connect({ host, port, signal, allowHalfOpen: true, noDelay: true });
  await once(
    socket.on("error", () => {}),
    "connect",
  );
  if (!isSecure) return socket;
  const secured = tls.connect({ socket, host, ...(!net.isIP(host) && { servername: host }) });
  await once(
    secured.on("error", () => {}),
    "secureConnect",
  );
  return secured;
}

async function tunnel(socket: net.Socket, proxy: URL, target: HostAndPort): Promise<net.Socket> {
  const path = authorityOf(target);
  const headers = { host: path, ...upstreamHeaders(proxy) };
  const request = http.request({
    method: "CONNECT",
    path,
    headers,
    createConnection: () => socket,
  });
  const [{ statusCode }, , head] = (await once(request.end(), "connect")) as [
    http.IncomingMessage,
    net.Socket,
    Buffer,
  ];
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`the host's proxy answered ${statusCode}`);
  }
  if (head.length > 0) socket.unshift(head);
  return socket;
}
