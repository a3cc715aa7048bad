/** What an instructor's course changes in the suite. Its export writes this ahead of each script. */

export interface Course {
  id: string;
  title: string;
  /** By lesson, its first section, if that has a state of its own. */
  openings: Record<string, string>;
  /** These three take the place of the build's own. */
  modules: Record<string, string>;
  art: Record<string, string[]>;
  hashes: Record<string, string>;
}

export const course: Course | undefined = Reflect.get(globalThis, "framelabCourse");

/** The `course` of a hand-in. */
export const COURSE_ID = course?.id ?? "framelab";

/** How every name begins under which work is stored, so that courses on one site keep apart. */
export const STORAGE = course ? `framelab.course.${course.id}` : "framelab";

/** The wasm module that holds each lesson. */
export const lessonModules = () => course?.modules ?? BUILD.modules;
