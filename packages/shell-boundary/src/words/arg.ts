/** One argument as a program will receive it, as far as the text and the disk can tell. */
export interface Arg {
  /**
   * - "literal": exactly `value`.
   * - "match": a name that a glob found. Its place among the other matches is not certain.
   * - "computed": one argument, of which `value` is only the known beginning.
   * - "split": any number of computed arguments.
   */
  kind: "literal" | "match" | "computed" | "split";
  value: string;
  /** For a match, the glob. For a computed argument, how it was written. */
  source?: string;
  /** For a computed argument, all of its text, with {@link UNKNOWN_TEXT} for each part not known. */
  outline?: string;
}

export const UNKNOWN_TEXT = "${unknown}";

export function literal(value: string): Arg {
  return { kind: "literal", value };
}

export function isKnown(arg: Arg): boolean {
  return arg.kind === "literal" || arg.kind === "match";
}

/** Whether the argument is certain to be one word that no program would take for a flag. */
export function isOperand(arg: Arg): boolean {
  if (isKnown(arg)) return arg.value === "-" || !arg.value.startsWith("-");
  return arg.kind === "computed" && /^[^-]/.test(arg.value);
}

/** The value, if all of it is known. */
export function valueOf(arg: Arg | undefined): string | undefined {
  return arg !== undefined && isKnown(arg) ? arg.value : undefined;
}

/** The argument as shell text, in which deny rules and the floor can see all that is known. */
export function scriptIn(arg: Arg): string {
  return valueOf(arg) ?? arg.outline ?? UNKNOWN_TEXT;
}
