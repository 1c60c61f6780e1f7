import { createContext, use, useSyncExternalStore } from "react";
import { isPresented, type Who } from "@/lib/stage/who.ts";
import { isEmbedded } from "../address/embed.ts";
import { currentAddress, currentParams, onAddressChange } from "../address/url.ts";

/** Who is at the board, as far as the page itself can tell. */
export function currentWho(): Who {
  if (isPresented(currentAddress().pathname, currentParams())) return "class";
  return isEmbedded() ? "frame" : "learner";
}

/** Set by a screen that the learner has handed to someone else. */
export const GuestContext = createContext(false);

/** The prerendered page is a learner's. */
export function useWho(): Who {
  const who = useSyncExternalStore<Who>(onAddressChange, currentWho, () => "learner");
  return use(GuestContext) && who !== "class" ? "guest" : who;
}
