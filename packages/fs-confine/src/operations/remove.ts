import type { Confinement } from "../confinement.ts";
import { contentsJudge, forEachBelow, reachToDisplace } from "../displace.ts";
import { existing } from "../reach.ts";

export function remove(confinement: Confinement, given: string, recursive: boolean): Promise<void> {
  const { fs } = confinement;
  return reachToDisplace(confinement, given, async (spot) => {
    const target = spot.folder.at(spot.name);
    if (!existing(spot).isDirectory()) return fs.unlinkSync(target);
    if (recursive) {
      // Judge everything first, so that a refusal leaves the folder whole.
      const judge = contentsJudge(confinement, spot);
      await forEachBelow(spot, judge);
      await forEachBelow(
        spot,
        (visit) => {
          judge(visit);
          if (visit.entry.kind !== "directory") fs.unlinkSync(visit.folder.at(visit.entry.rawName));
        },
        ({ folder, entry }) => fs.rmdirSync(folder.at(entry.rawName)),
      );
    }
    fs.rmdirSync(target);
  });
}
