/** The response header by which a page knows that its host is a relay. */
export const RELAY_HEADER = "Eight-Lines-Relay";
