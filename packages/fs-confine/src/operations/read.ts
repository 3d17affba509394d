import type { Confinement } from "../confinement.ts";
import { refusal, toToolError } from "../errors.ts";
import { OpenFile, requireRegular } from "../open-file.ts";
import { existing, reach, READ, type Spot } from "../reach.ts";

// The BOM is kept, so that writing the text back changes no byte.
const STRICT = { fatal: true, ignoreBOM: true };
const wholeDecoder = new TextDecoder("utf-8", STRICT);

export function readFile(confinement: Confinement, given: string): Promise<Buffer> {
  return read(
    confinement,
    given,
    (bytes) => bytes,
    (file) => file.readAll(),
  );
}

export function readText(confinement: Confinement, given: string): Promise<string> {
  const decode = (decoder: typeof wholeDecoder, bytes?: Buffer, stream = false): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw refusal("NOT_UTF8", given, "is not UTF-8 text");
    }
  };
  // Decoding a large file in one call would hold the event loop.
  const decodeInChunks = async (file: OpenFile): Promise<string> => {
    file.requireReadableSize();
    const decoder = new TextDecoder("utf-8", STRICT);
    let text = "";
    for await (const chunk of file.chunks()) text += decode(decoder, chunk, true);
    return text + decode(decoder);
  };
  return read(confinement, given, (bytes) => decode(wholeDecoder, bytes), decodeInChunks);
}

export async function* readChunks(
  confinement: Confinement,
  given: string,
  start: number,
): AsyncGenerator<Buffer, void> {
  if (!Number.isSafeInteger(start) || start < 0) {
    throw refusal("EINVAL", given, "start must be a whole number of bytes, 0 or more");
  }
  const file = await reach(confinement, given, READ, open);
  try {
    yield* file.chunks(start);
  } catch (error) {
    throw toToolError(error, given);
  } finally {
    file.close();
  }
}

/** A small file is closed again before anything is awaited, so any number can be read at once. */
function read<T>(
  confinement: Confinement,
  given: string,
  small: (bytes: Buffer) => T,
  large: (file: OpenFile) => Promise<T>,
): Promise<T> {
  return reach(confinement, given, READ, (spot) => {
    const file = open(spot);
    if (!file.isSmall) return large(file).finally(() => file.close());
    try {
      return small(file.readSmall());
    } finally {
      file.close();
    }
  });
}

function open(spot: Spot): OpenFile {
  // Look first: merely opening a device or a FIFO can have effects.
  requireRegular(existing(spot), spot.given);
  return new OpenFile(spot.folder, spot.name, spot.given);
}
