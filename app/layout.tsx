import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import names from "#messages/names";
import t from "#messages/site";
import { BrowserNote } from "@/components/ui/BrowserNote.tsx";
import { InClass } from "@/components/class/InClass.tsx";
import { FrameNote } from "@/components/stage/FrameNote.tsx";
import { Attention } from "@/components/guide/Attention.tsx";
import { Notices } from "@/components/ui/Notices.tsx";
import { InputGuard } from "@/components/ui/InputGuard.tsx";
import { LanguageOffer } from "@/components/language/LanguageOffer.tsx";
import { LanguageFooter, LanguageSwitch } from "@/components/language/LanguageSwitch.tsx";
import { OfflineNotice } from "@/components/offline/OfflineNotice.tsx";
import { Ready } from "@/components/address/Ready.tsx";
import { TranslatorGuard } from "@/components/language/TranslatorGuard.tsx";
import { SeedNotice } from "@/components/address/SeedNotice.tsx";
import { PresentEarly } from "@/components/stage/PresentEarly.tsx";
import { Voice } from "@/components/progress/Voice.tsx";
import { SaveNotice } from "@/components/progress/SaveNotice.tsx";
import { WhoseTurn } from "@/components/progress/WhoseTurn.tsx";
import { SiteHeader } from "@/components/ui/SiteHeader.tsx";
import { lessonHref } from "@/lib/progress/course.ts";
import { LOCALE } from "@/lib/text/forms.ts";
import { slugsIn } from "./learn/course.ts";
import "./tokens.css";
import "./base.css";

// Written by scripts/plain-zero.py.
const typeface = localFont({
  src: "./typeface.woff2",
  weight: "200 800",
  adjustFontFallback: false,
  // On a slow line it would hold up the style sheets, and so the first paint. The stand-in has its measurements.
  preload: false,
  fallback: ["StandIn", "sans-serif"],
});

export const metadata: Metadata = {
  title: { default: t("title"), template: t("page-title", { page: "%s" }) },
  description: t("description"),
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#fbf6ea" },
    { media: "(prefers-color-scheme: dark)", color: "#1a2623" },
  ],
};

export default function Layout({ children }: { readonly children: ReactNode }): ReactElement {
  const slugs = slugsIn("lessons");
  const lessons = slugs.map(lessonHref);
  return (
    <html lang={LOCALE} dir={names("direction")} className={typeface.className} suppressHydrationWarning>
      <head>
        <PresentEarly />
      </head>
      <body>
        <BrowserNote />
        <Notices>
          <SaveNotice />
          <LanguageOffer />
        </Notices>
        <InClass lessons={slugs} />
        <SiteHeader givesWayOn={lessons}>
          <WhoseTurn />
          <LanguageSwitch place="header" />
        </SiteHeader>
        <main id="main" tabIndex={-1}>
          <SeedNotice />
          <Voice>{children}</Voice>
        </main>
        <LanguageFooter exceptOn={lessons} />
        <FrameNote />
        <OfflineNotice />
        <Attention />
        <InputGuard />
        <TranslatorGuard />
        <Ready />
      </body>
    </html>
  );
}
