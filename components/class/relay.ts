// One page's connection to the relay.
import { useEffect, useEffectEvent, useState } from "react";
import { io, type Socket } from "socket.io-client";
import {
  REFUSALS,
  type FromRelay,
  type Handshake,
  type Refusal,
  type ToRelay,
  type Welcome,
} from "@/lib/class/protocol.ts";
import { TOP_HOME } from "../language/languages.ts";
import { readStored, writeStored } from "../storage/areas.ts";
import { newId } from "../storage/newId.ts";

export type Line = Socket<FromRelay, ToRelay>;

export interface Connection {
  readonly state: "connecting" | "live" | "lost" | Refusal;
  /** It outlasts a break. */
  readonly welcome: Welcome | null;
  readonly line: Line | null;
}

const NO_CONNECTION: Connection = { state: "connecting", welcome: null, line: null };
const RETRY_MS = 3000;
const TOKEN = "class:token";

export const newSecret = (): string => newId() + newId() + newId();

let pageToken: string | undefined;

/** What makes this browser the same device tomorrow, and in another tab. */
export function deviceToken(): string {
  pageToken ??= readStored("device", TOKEN) ?? readStored("tab", TOKEN) ?? newSecret();
  if (!writeStored("device", TOKEN, pageToken)) writeStored("tab", TOKEN, pageToken);
  return pageToken;
}

/** A pupil's tab answers each roll call, which mends the teacher's idea of whether it is in front. */
export function answerCalls(line: Line): void {
  const hello = (): void => void line.emit("say", { kind: "hello", isHidden: document.hidden });
  line.on("welcome", hello).on("call", hello);
}

/** Stays connected for as long as there is a `handshake`. `listen` gets each new line, and a signal for its end. */
export function useRelay(
  handshake: Handshake | null,
  listen: (line: Line, end: AbortSignal) => void,
): Connection {
  const [connection, setConnection] = useState(NO_CONNECTION);
  const onLine = useEffectEvent(listen);
  const text = handshake && JSON.stringify(handshake);

  useEffect(() => {
    if (!text) return;
    const auth = JSON.parse(text) as Handshake;
    const line: Line = io({
      path: `${TOP_HOME}socket.io`,
      auth,
      forceNew: true,
      reconnectionDelayMax: RETRY_MS,
    });
    const ending = new AbortController();
    const { signal } = ending;
    const become = (state: Connection["state"]): void => setConnection((last) => ({ ...last, line, state }));
    let retry: ReturnType<typeof setTimeout> | undefined;

    line.on("welcome", (welcome) => {
      // From now on only this teacher will do, whoever else may come to have her code.
      if ("code" in auth) line.auth = { token: auth.token, room: welcome.room };
      setConnection({ state: "live", welcome, line });
    });
    line.on("disconnect", () => become("lost"));
    line.on("connect_error", ({ message }) => {
      const refusal = REFUSALS.find((each) => each === message);
      become(refusal ?? "lost");
      clearTimeout(retry);
      // Socket.IO tries again by itself, except after a refusal.
      if (refusal) retry = setTimeout(() => line.connect(), RETRY_MS);
    });
    // A page that Back may return to is frozen, and must not seem to be still there.
    addEventListener("pagehide", () => line.disconnect(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && line.connect(), { signal });
    onLine(line, signal);
    return () => {
      ending.abort();
      clearTimeout(retry);
      line.removeAllListeners().disconnect();
      setConnection(NO_CONNECTION);
    };
  }, [text]);
  return connection;
}
