import type { ReactElement } from "react";
import { Home } from "@/components/learn/Home.tsx";
import { readCourse } from "./learn/course.ts";

export default function HomePage(): ReactElement {
  return <Home course={readCourse()} />;
}
