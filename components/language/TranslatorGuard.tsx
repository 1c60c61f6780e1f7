"use client";

import { useLayoutEffect } from "react";
import { guardAgainstTranslators } from "./translator.ts";

export function TranslatorGuard(): null {
  useLayoutEffect(guardAgainstTranslators, []);
  return null;
}
