// A result as text that survives chat and mail: OXO1- or OXO2-, then Crockford's base 32 in groups of five.
// Its bytes are their own count (2), the name's length (1), the name, the packed result and a CRC-32 (4).
import { base32crockford, hex } from "@scure/base";
import crc32 from "crc-32";
import { packResult, unpackResult, versionOf, type PupilResult } from "./result.ts";

const MOST_NAME_CHARACTERS = 40;
const HEAD = 3;
const CHECK = 4;
const MOST_BYTES = 4000;

/** Nothing in a name may be invisible to the teacher, or turn the text around it. */
function tidyName(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, "").replace(/[\p{Cc}\s]+/gu, " ");
  return [...plain.normalize().trim()].slice(0, MOST_NAME_CHARACTERS).join("").trim();
}

/** It starts from the version, so that a slip in that digit is caught too. */
function checksumOf(bytes: Uint8Array, version: number): number {
  return crc32.buf(bytes.subarray(0, -CHECK), version - 1);
}

export function formatResultCode(result: PupilResult): string {
  const version = versionOf(result.source);
  const name = new TextEncoder().encode(tidyName(result.name));
  const digits = packResult(result).toString(16);
  const packed = hex.decode(digits.length % 2 === 0 ? digits : `0${digits}`);
  const bytes = Uint8Array.of(0, 0, name.length, ...name, ...packed, 0, 0, 0, 0);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, bytes.length);
  view.setInt32(bytes.length - CHECK, checksumOf(bytes, version));
  return [`OXO${version}`, ...(base32crockford.encode(bytes).match(/.{1,5}/g) ?? [])].join("-");
}

function bytesOf(letters: string): Uint8Array | null {
  try {
    return base32crockford.decode(letters);
  } catch {
    return null;
  }
}

/** The first `count` bytes, whatever follows them. Eight letters make five bytes. */
function leadingBytes(letters: string, count: number): Uint8Array | null {
  const needed = Math.ceil((count * 8) / 5);
  if (letters.length < needed) return null;
  return bytesOf(letters.slice(0, needed).padEnd(Math.ceil(needed / 8) * 8, "0"))?.subarray(0, count) ?? null;
}

/** The name that a code's letters begin with. If the code is damaged, it is only a guess. */
export function nameInCode(letters: string): string {
  const bytes = leadingBytes(letters, HEAD + (leadingBytes(letters, HEAD)?.[2] ?? 0));
  return bytes ? tidyName(new TextDecoder().decode(bytes.subarray(HEAD))) : "";
}

/** Reads the letters and digits after a code's prefix. They may run on into other words, so it says how many it used. */
export function readCodeLetters(
  letters: string,
  version: number,
): { result: PupilResult; used: number } | null {
  const [high = 0, low = 0, nameLength = 0] = leadingBytes(letters, HEAD) ?? [];
  const length = high * 256 + low;
  if (length > MOST_BYTES || length <= HEAD + nameLength + CHECK) return null;
  const used = Math.ceil((length * 8) / 5);
  const bytes = bytesOf(letters.slice(0, used));
  if (bytes?.length !== length) return null;
  const check = new DataView(bytes.slice(-CHECK).buffer).getInt32(0);
  if (check !== checksumOf(bytes, version)) return null;
  const packed = BigInt(`0x${hex.encode(bytes.subarray(HEAD + nameLength, -CHECK))}`);
  const result = unpackResult(nameInCode(letters), packed, version);
  return result && { result, used };
}
