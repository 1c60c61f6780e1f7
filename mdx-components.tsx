import type { MDXComponents } from "mdx/types";
import { PROSE_TAGS } from "./components/learn/prose-tags.tsx";

export function useMDXComponents(): MDXComponents {
  return PROSE_TAGS;
}
