// Turns the trainer's raw weights into the text that the hedgehog's network.ts decodes, at about 6.4 bits a weight.
import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "@pursuit/hedgehog";

const DIGITS = Array.from({ length: 90 }, (_, at) => String.fromCharCode(37 + at)).filter((c) => !"\\`".includes(c));

export function encode(file: string): string {
  const weights = [...new Float32Array(new Uint8Array(readFileSync(file)).buffer)];
  let text = "";
  for (let at = 0; at < weights.length; at += 16) {
    const group = weights.slice(at, at + 16);
    const power = Math.max(-70, Math.ceil(4 * Math.log2(Math.max(...group.map(Math.abs)) / 43)));
    if (!(power < 18)) throw new Error(`the training diverged: ${file} has a weight of ${Math.max(...group)}`);
    text += DIGITS[power + 70] + group.map((weight) => DIGITS[Math.round(weight / 2 ** (power / 4)) + 43]).join("");
  }
  return text.replace(/.{1,119}/g, "\n$&");
}

/** The other way, for the trainer to play the very weights that were shipped. */
export function writeRaw(file: string, text: string): string {
  writeFileSync(file, Float32Array.from(decode(text)));
  return file;
}
