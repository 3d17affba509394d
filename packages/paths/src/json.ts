/** Gives `undefined` for text that is torn or is no JSON. A schema then says what the value is. */
export function parseJson(text: string | Buffer): unknown {
  try {
    return JSON.parse(text.toString());
  } catch {
    return undefined;
  }
}
