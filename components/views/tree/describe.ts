import t from "#messages/tree";
import { sideOf } from "@/lib/game/board.ts";
import { labelsOf } from "@/lib/text/forms.ts";
import type { TreeNode } from "@/lib/views/tree/grow.ts";
import { arrivalName, countsText, outlookWords } from "../words.ts";

export function nodeName({ arrival, picture }: TreeNode): string {
  return arrivalName(arrival, sideOf(picture.cells));
}

/** What a screen reader hears for a node: all that is drawn on it. */
export function describeNode(node: TreeNode): string {
  const { outlook, counts, best, played, mirrors } = node;
  const labels = labelsOf(
    nodeName(node),
    outlookWords(outlook, "phrase"),
    best && t("node.best"),
    played && t("node.played"),
    mirrors > 1 && t("node.mirrors", { mirrors }),
  );
  return counts && !outlook.over
    ? t("node.spoken-with-counts", { labels, counts: countsText(counts) })
    : t("node.spoken", { labels });
}
