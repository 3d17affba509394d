// An HTTP proxy that moves bytes and decides nothing: `open` says where a client may connect.
import http from "node:http";
import type net from "node:net";
import type { Connection } from "./dial.ts";
import { authorityOf, parseAuthority, type HostAndPort } from "./host-rules.ts";
import { upstreamHeaders } from "./upstream.ts";

/** Gives a connection that ends when `signal` fires, or the status and the words to refuse with. */
export type Open = (request: {
  client: net.Socket;
  target: HostAndPort;
  isPlain: boolean;
  signal: AbortSignal;
}) => Promise<Connection | ProxyRefusal>;

interface ProxyRefusal {
  status: number;
  message: string;
}

const MALFORMED: ProxyRefusal = {
  status: 400,
  message: "This is a proxy for http:// URLs and CONNECT.",
};
/** These are about one hop. Node frames each body anew, and needs `transfer-encoding` for a request's. */
const NOT_FORWARDED = /^(?:connection|keep-alive|proxy-.*|te|upgrade|host|expect)$/i;

/** The server does not listen. Hand it clients with `emit("connection", socket)`. */
export function createProxy(open: Open): http.Server {
  return http
    .createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
      forward(open, request, response).catch(() => response.destroy());
    })
    .on("connect", (request: http.IncomingMessage, client: net.Socket, head: Buffer) => {
      client.on("error", () => {});
      tunnel(open, request, client, head).catch(() => client.destroy());
    });
}

async function tunnel(
  open: Open,
  request: http.IncomingMessage,
  client: net.Socket,
  head: Buffer,
): Promise<void> {
  const { host, port } = parseAuthority(request.url ?? "") ?? {};
  const signal = untilClosed(client);
  const line =
    host && port
      ? await open({ client, target: { host, port }, isPlain: false, signal })
      : MALFORMED;
  if ("status" in line) {
    const status = `${line.status} ${http.STATUS_CODES[line.status]}`;
    client.resume().end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${line.message}\n`);
    return;
  }
  client.write("HTTP/1.1 200 Connection established\r\n\r\n");
  if (head.length > 0) line.socket.write(head);
  splice(client, line.socket);
}

async function forward(
  open: Open,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  const [, authority = "", rest = ""] = /^http:\/\/([^/?#]*)(.*)$/i.exec(request.url ?? "") ?? [];
  const { host, port = 80 } = parseAuthority(authority) ?? {};
  const refuse = ({ status, message }: ProxyRefusal): void => {
    if (response.headersSent) response.destroy();
    else response.writeHead(status, { "content-type": "text/plain" }).end(`${message}\n`);
  };
  if (host === undefined) return refuse(MALFORMED);
  const target = { host, port };
  const signal = untilClosed(response);
  const line = await open({ client: request.socket, target, isPlain: true, signal });
  if ("status" in line) return refuse(line);

  // The name that was judged is the one that is sent, whatever the client's own Host header says.
  const name = authorityOf(target).replace(/:80$/, "");
  const { socket, upstream } = line;
  const added = { Host: name, Connection: "close", ...(upstream && upstreamHeaders(upstream)) };
  const onward = http.request({
    method: request.method,
    path: `${upstream ? `http://${name}` : ""}${rest.startsWith("/") ? "" : "/"}${rest}`,
    headers: [...Object.entries(added).flat(), ...forwarded(request)] as never,
    createConnection: () => socket,
  });
  onward.on("error", (error) => refuse({ status: 502, message: error.message }));
  onward.on("response", (answer) => {
    try {
      response.writeHead(answer.statusCode ?? 502, forwarded(answer, /^transfer-encoding$/i));
      response.flushHeaders();
      answer.on("error", () => response.destroy()).pipe(response);
    } catch {
      // Node reads some status codes that it will not write.
      response.destroy();
    }
  });
  request.pipe(onward);
}

function forwarded({ rawHeaders }: http.IncomingMessage, ...alsoNot: RegExp[]): string[] {
  const isDropped = (name = ""): boolean =>
    [NOT_FORWARDED, ...alsoNot].some((each) => each.test(name));
  return rawHeaders.filter((_, index) => !isDropped(rawHeaders[index & ~1]));
}

/** Joins two sockets. Each may finish sending before the other does. */
export function splice(client: net.Socket, server: net.Socket): void {
  client.pipe(server).pipe(client);
  server.on("error", () => client.destroy());
}

/** Fires when a client has gone. One that ended in good order may still have bytes on their way. */
export function untilClosed(client: net.Socket | http.ServerResponse): AbortSignal {
  const controller = new AbortController();
  client.once("close", () => {
    if (!("readableEnded" in client && client.readableEnded && client.writableFinished)) {
      controller.abort();
    }
  });
  return controller.signal;
}
