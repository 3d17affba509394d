import nodeFs from "node:fs";
import path from "node:path";

/**
 * Describes everything under `dir`, for comparing trees: "644 <bytes as Latin-1>" for a file,
 * "-> <target>" for a link, "folder" and "special".
 */
export function snapshot(dir: string, fs = nodeFs): Record<string, string> {
  const found: Record<string, string> = {};
  const visit = (folder: string): void => {
    for (const name of fs.readdirSync(path.join(dir, folder))) {
      const key = path.join(folder, name);
      const at = path.join(dir, key);
      const stats = fs.lstatSync(at);
      if (stats.isSymbolicLink()) found[key] = `-> ${fs.readlinkSync(at)}`;
      else if (stats.isDirectory()) found[key] = "folder";
      else if (!stats.isFile()) found[key] = "special";
      else found[key] = `${(stats.mode & 0o7777).toString(8)} ${fs.readFileSync(at, "latin1")}`;
      if (stats.isDirectory()) visit(key);
    }
  };
  visit(".");
  return found;
}
