import type { MetadataRoute } from "next";
import t from "#messages/site";
import { sitePath } from "@/components/ui/Link.tsx";
import { LOCALE } from "@/lib/text/forms.ts";

export const dynamic = "force-static";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: t("name"),
    short_name: t("name"),
    description: t("short-description"),
    lang: LOCALE,
    start_url: sitePath("/"),
    scope: sitePath("/"),
    display: "standalone",
    background_color: "#fbf6ea",
    theme_color: "#fbf6ea",
    icons: [
      { src: sitePath("/icons/192.png"), sizes: "192x192", type: "image/png" },
      { src: sitePath("/icons/512.png"), sizes: "512x512", type: "image/png" },
      { src: sitePath("/icons/maskable.png"), sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
