import { errnoCode } from "@x/paths";

/** Gives `undefined` in place of a system error, where "cannot be read" means "is not there". */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (errnoCode(error) === undefined) throw error;
    return undefined;
  }
}
