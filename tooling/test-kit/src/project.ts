import nodeFs from "node:fs";
import os from "node:os";
import path from "node:path";

/** A file's content, or a link. A mode is in octal, such as "755". */
export type Content =
  | string
  | Uint8Array
  | { link: string }
  | { text: string; mode?: string }
  | { base64: string; mode?: string };

export interface Project {
  /** The folder that holds both `root` and `outside`. */
  parent: string;
  root: string;
  /** A sibling of the root, with one file: `secret.txt`, which holds "OUTSIDE". */
  outside: string;
  at: (name: string) => string;
  text: (name: string) => string;
}

/**
 * Makes a scratch project, on disk or in the given file system. A name that ends in "/" is a
 * folder, and one that starts with "../" lands beside the project.
 */
export function makeProject(files: Record<string, Content> = {}, fs = nodeFs): Project {
  const scratch = process.env.X_KIT_SCRATCH ?? os.tmpdir();
  fs.mkdirSync(scratch, { recursive: true });
  const parent = fs.mkdtempSync(path.join(scratch, "p"));
  fs.chmodSync(parent, 0o755);
  const root = path.join(parent, "project");
  const at = (name: string): string => path.join(root, name);
  const entries = Object.entries<Content>({
    "./": "",
    "../outside/secret.txt": "OUTSIDE",
    ...files,
  });

  for (const [name, content] of entries) {
    const isFolder = name.endsWith("/");
    fs.mkdirSync(isFolder ? at(name) : path.dirname(at(name)), { recursive: true });
    if (isFolder) continue;
    if (typeof content === "object" && "link" in content) {
      fs.symlinkSync(content.link, at(name));
      continue;
    }
    fs.writeFileSync(at(name), bytesOf(content));
    const mode = typeof content === "object" && "mode" in content ? content.mode : undefined;
    fs.chmodSync(at(name), Number.parseInt(mode ?? "644", 8));
  }
  const text = (name: string): string => fs.readFileSync(at(name), "utf8");
  return { parent, root, outside: path.join(parent, "outside"), at, text };
}

export function link(target: string): Content {
  return { link: target };
}

export function bytesOf(content: Exclude<Content, { link: string }>): Buffer {
  if (typeof content === "string" || content instanceof Uint8Array) return Buffer.from(content);
  return "text" in content ? Buffer.from(content.text) : Buffer.from(content.base64, "base64");
}
