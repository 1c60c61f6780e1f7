import type { MDXContent } from "mdx/types";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import listing from "#messages/listing";
import { RulesLink } from "@/components/labs/lazy.tsx";
import { Lesson, Reference } from "@/components/learn/Lesson.tsx";
import { LESSON_TAGS } from "../tags.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { hasTag, outlineOf, pageHeadingOf } from "@/lib/learn/parse.ts";
import { readContent, readCourse, slugsIn } from "../course.ts";

interface Props {
  readonly params: Promise<{ readonly slug: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { slug: string }[] {
  return [...slugsIn("lessons"), ...slugsIn("reference")].map((slug) => ({ slug }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug } = await params;
  const { title, summary } = pageHeadingOf(
    readContent(slugsIn("lessons").includes(slug) ? "lessons" : "reference", slug),
  );
  return { title: listing("lesson", { title }), description: summary };
}

export default async function LessonPage({ params }: Props): Promise<ReactElement> {
  const { slug } = await params;
  const course = readCourse();
  const lesson = course.find((each) => each.slug === slug);

  if (!lesson) {
    const { default: Content }: { default: MDXContent } = await import(
      `@/content/${process.env.CONTENT_LANGUAGE}/reference/${slug}.mdx`
    );
    const tree = readContent("reference", slug);
    return (
      <Reference {...pageHeadingOf(tree)} steps={outlineOf(tree)}>
        <Content components={LESSON_TAGS} />
      </Reference>
    );
  }
  const { default: Content }: { default: MDXContent } = await import(
    `@/content/${process.env.CONTENT_LANGUAGE}/lessons/${slug}.mdx`
  );
  const tree = readContent("lessons", slug);
  return (
    <Recorded>
      <Lesson
        lesson={lesson}
        course={course}
        steps={outlineOf(tree)}
        labLink={hasTag(tree, "BuildCards") ? <RulesLink /> : undefined}
      >
        <Content components={LESSON_TAGS} />
      </Lesson>
    </Recorded>
  );
}
