import type { MDXContent } from "mdx/types";
import type { Metadata } from "next";
import type { ComponentProps, ReactElement } from "react";
import listing from "#messages/listing";
import { FreshStart } from "@/components/teach/FreshStart.tsx";
import { LessonPlan } from "@/components/teach/LessonPlan.tsx";
import { PlanShow, type ShownStop } from "@/components/teach/PlanShow.tsx";
import { Link } from "@/components/ui/Link.tsx";
import { outlineOf, pageHeadingOf } from "@/lib/learn/parse.ts";
import { runningOrder } from "@/lib/teach/running-order.ts";
import { endHref, isPresentedLink, stopHref } from "@/lib/teach/stops.ts";
import { readContent, slugsIn } from "../../../learn/course.ts";

interface Props {
  readonly params: Promise<{ readonly slug: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { slug: string }[] {
  return slugsIn("teach").map((slug) => ({ slug }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, summary } = pageHeadingOf(readContent("teach", (await params).slug));
  return { title: listing("plan", { title }), description: summary };
}

/** How many steps the lesson at this link has, or none if it is not a lesson. */
function stepsAt(href: string): number {
  const slug = slugsIn("lessons").find((each) => href.startsWith(`/learn/${each}/`));
  return slug ? outlineOf(readContent("lessons", slug)).length : 0;
}

export default async function PlanPage({ params }: Props): Promise<ReactElement> {
  const { slug } = await params;
  const { default: Content }: { default: MDXContent } = await import(
    `@/content/${process.env.CONTENT_LANGUAGE}/teach/${slug}.mdx`
  );
  const plan = readContent("teach", slug);
  const heading = pageHeadingOf(plan);
  const order = runningOrder(plan);
  const stops = order.map((stop, index): ShownStop => {
    if (stop.kind === "slide") return stop;
    const href = stopHref(stop.href, slug, index + 1);
    return { kind: "page", href, endHref: endHref(href, stepsAt(href)) };
  });

  /** A presented link joins the running order at its own place. */
  function planLink({ href = "", children }: ComponentProps<"a">): ReactElement {
    const index = order.findIndex(
      (stop) => stop.kind === "page" && stop.href === href && stop.text === children,
    );
    const stop = index < 0 ? null : index + 1;
    return <Link href={isPresentedLink(href) ? stopHref(href, slug, stop) : href}>{children}</Link>;
  }

  return (
    <>
      <FreshStart />
      <PlanShow slug={slug} title={heading.title} stops={stops}>
        <LessonPlan {...heading}>
          <Content components={{ a: planLink }} />
        </LessonPlan>
      </PlanShow>
    </>
  );
}
