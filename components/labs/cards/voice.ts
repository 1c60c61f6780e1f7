import cardLab from "#messages/card-lab";
import coach from "#messages/coach";
import tasks from "#messages/tasks";
import { speaker } from "@/lib/text/catalogue.ts";

export const cardVoice = speaker(cardLab, tasks, coach);
