import { solutionsTo, type Question } from "@/lib/games/solvers.ts";

addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(solutionsTo(data)));
