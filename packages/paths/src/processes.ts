import { entriesOf } from "./attempt.ts";

/** The names in `/proc` of the running processes. Without a `/proc` there are none. */
export function processIds(): string[] {
  return entriesOf("/proc").flatMap(({ name }) => (/^\d+$/.test(name) ? [name] : []));
}
