import { InputError, quoted } from "../files/mod.ts";

/** Reads bytes in a code page that the user named. */
export async function decoderOf(codePage: string): Promise<(bytes: Buffer) => string> {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(codePage))
    throw new InputError(`unknown code page ${quoted(codePage)}; some are ibm866, windows-1251, cp850 and gbk`);
  return (bytes) => iconv.decode(bytes, codePage);
}
