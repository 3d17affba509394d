import type { Confinement } from "../confinement.ts";
import type { Folder } from "../folder.ts";
import { Listing } from "../listing.ts";
import { Pacer } from "../pacer.ts";
import { reach, READ } from "../reach.ts";

/** A folder of this size on disk has a few thousand names at most, which one call lists quickly. */
const SMALL_FOLDER_BYTES = 64 * 1024;

export function readdir(confinement: Confinement, given: string): Promise<string[]> {
  return reach(confinement, given, READ, ({ folder: parent, name, stats }) => {
    const folder = parent.enter(name);
    if ((stats?.size ?? 0) > SMALL_FOLDER_BYTES)
      return listInBatches(folder).finally(() => folder.close());
    try {
      return folder.fs.readdirSync(folder.at("."));
    } finally {
      folder.close();
    }
  });
}

async function listInBatches(folder: Folder): Promise<string[]> {
  const listing = new Listing(folder);
  const names: string[] = [];
  const pacer = new Pacer();
  try {
    for (let entry = listing.next(); entry; entry = listing.next()) {
      names.push(entry.name);
      if (pacer.isDue) await pacer.rest();
    }
    return names;
  } finally {
    listing.close();
  }
}
