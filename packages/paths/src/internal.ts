// Plumbing for the x-kit packages above this one. Any release may change them.
export { attempt, entriesOf, realPath } from "./attempt.ts";
export { parseJson } from "./json.ts";
export { codePointName, foldLookalikes, suggestSpelling } from "./near-spelling.ts";
export { processIds } from "./processes.ts";
export { readSmallBytes, readSmallFile } from "./small-file.ts";
export { clockTickMs, fileStamp, isSettled } from "./stamp.ts";
export { declaredUtf16, encodeUtf16, utf16AsUtf8 } from "./utf16.ts";
export type { Utf16 } from "./utf16.ts";
export { cleanedGitSettings, withoutGitCredentials } from "./git-credentials.ts";
export { nearestRepository } from "./repository.ts";
export type { GitFiles, Repository } from "./repository.ts";
