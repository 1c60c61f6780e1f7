// Keeps other sites' pages out of the relay.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Names that nobody can register, and so cannot point at this computer from a page of their own. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa|test)$/;

const urlOf = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/**
 * Whether a request comes from this site's own pages, or from no page at all. A public name is believed only if the
 * server was told it, or over https, which another site cannot turn on this server by changing its own address.
 */
export function isOwnRequest({ headers, url = "" }: IncomingMessage, listeningOn: string): boolean {
  const asked = urlOf(`http://${headers.host}${url}`);
  const sender = headers.origin ?? headers.referer;
  const page = sender === undefined ? asked : urlOf(sender);
  // `j` asks for the answer as a script, which any page may load.
  if (!asked || !page || asked.searchParams.has("j") || page.host !== asked.host) return false;
  const name = page.hostname.replace(/^\[|\]$/g, "");
  return (
    page.protocol === "https:" ||
    isIP(name) > 0 ||
    PRIVATE_NAME.test(name) ||
    name === listeningOn.toLowerCase()
  );
}
