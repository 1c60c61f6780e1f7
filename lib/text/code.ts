import coach from "#messages/coach";
import code from "#messages/code";
import tasks from "#messages/tasks";
import verdict from "#messages/verdict";
import { speaker } from "./catalogue.ts";

/** Words what is found about a program. */
export const codeVoice = speaker(code, verdict, coach, tasks);
