import type { ReactElement } from "react";
import { Home } from "@/components/learn/Home.tsx";
import { NextStep } from "@/components/progress/NextStep.tsx";
import { readCourse } from "./learn/course.ts";

export default function HomePage(): ReactElement {
  return <Home nextStep={<NextStep course={readCourse()} linked />} />;
}
