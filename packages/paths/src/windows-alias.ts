const ALIASES: readonly [RegExp, string][] = [
  [/:/, "names an alternate data stream"],
  [/[. ]$/, "ends in a dot or a space, which Windows drops"],
  [/^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)/i, "names a device"],
  [/^(?=[^.]{3,8}(?:\.[^.]{1,3})?$)[^.]+~\d+(?:\.|$)/, "looks like the short form of another name"],
];

/**
 * Says why Windows could read a name in this relative path as some other file, or gives
 * `undefined`. Such a name would slip past any rule that is written for the real one.
 */
export function windowsAliasReason(relativePath: string): string | undefined {
  for (const name of relativePath.split(/[\\/]/)) {
    if (name === "." || name === "..") continue;
    const alias = ALIASES.find(([pattern]) => pattern.test(name));
    if (alias) return alias[1];
  }
  return undefined;
}
