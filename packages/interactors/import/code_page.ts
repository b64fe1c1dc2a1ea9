import { InputError, quoted } from "../files/mod.ts";

/** Returns a function that decodes bytes in the named code page. */
export async function decoderOf(codePage: string): Promise<(bytes: Buffer) => string> {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(codePage))
    throw new InputError(`unknown code page ${quoted(codePage)}; some are ibm866, windows-1251, cp850 and gbk`);
  return (bytes) => iconv.decode(bytes, codePage);
}
