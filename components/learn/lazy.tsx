"use client";

/* eslint-disable no-restricted-syntax -- LessonStep puts the boundary around these, where one is wanted */
import dynamic from "next/dynamic";
import { orRetry } from "../offline/orRetry.tsx";

// Every lesson shares one route, so what few lessons use is loaded only where it appears.
export const LazyCardLab = dynamic(() =>
  orRetry(async () => (await import("../labs/cards/CardLab.tsx")).CardLab),
);
export const LazyMenaceLab = dynamic(() =>
  orRetry(async () => (await import("../labs/menace/MenaceLab.tsx")).MenaceLab),
);
export const LazyExperiment = dynamic(() =>
  orRetry(async () => (await import("./tasks/OtherGames.tsx")).Experiment),
);
export const LazyDuel = dynamic(() => orRetry(async () => (await import("./tasks/OtherGames.tsx")).Duel));
export const LazyFindLines = dynamic(() =>
  orRetry(async () => (await import("./tasks/FindLines.tsx")).FindLines),
);
export const LazySpin = dynamic(() => orRetry(async () => (await import("./tasks/Spin.tsx")).Spin));
export const LazyVersus = dynamic(() => orRetry(async () => (await import("./tasks/Challenges.tsx")).Versus));
export const LazyDrill = dynamic(() => orRetry(async () => (await import("./tasks/Drill.tsx")).Drill));
export const LazyQuiz = dynamic(() => orRetry(async () => (await import("./tasks/Quiz.tsx")).Quiz));
export const LazyWhoWon = dynamic(() => orRetry(async () => (await import("./tasks/WhoWon.tsx")).WhoWon));
export const LazyWhy = dynamic(() => orRetry(async () => (await import("./tasks/Why.tsx")).Why));
