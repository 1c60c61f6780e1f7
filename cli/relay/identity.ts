// Rooms, codes and devices are all worked out from secrets, so a restarted server needs to remember none of them.
import { createHash, scrypt } from "node:crypto";
import { CODE_LENGTH, codeFrom } from "../../lib/class/code.ts";

const digestOf = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 22);

export const roomOf = (key: string): string => digestOf(`room ${key}`);
export const deviceOf = (room: string, token: string): string => digestOf(`device ${room} ${token}`);

/** The hash is slow, so that searching for a key with somebody else's code takes far longer than a lesson. */
export function codeOf(room: string): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(room, "eight-lines", 4 * CODE_LENGTH, { N: 2 ** 13 }, (error, digest) =>
      error ? reject(error) : resolve(codeFrom(digest)),
    ),
  );
}
