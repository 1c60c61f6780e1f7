// What a relay and a class will take. docs/class.md states them all.

export const LIMITS = {
  /** On one server. */
  rooms: 500,
  connections: 10_000,
  /** In one room on one server, with those who are still choosing a name. */
  devices: 200,
  messageBytes: 500_000,
  /** Each message costs a point, and one more for each `pointBytes`. */
  pointBytes: 5000,
  pupilPoints: { points: 200, duration: 10 },
  teacherPoints: { points: 5000, duration: 10 },
  /** From one network address. Only different codes count, and a teacher connects again with each page. */
  wrongCodes: { points: 300, duration: 300 },
  teacherVisits: { points: 1200, duration: 60 },
} as const;

/** A class that nobody has steered for this long is over. */
export const SITTING_MS = 12 * 60 * 60 * 1000;
export const MOST_EVENTS_SENT = 100;
/** The work in one message, in characters. It leaves room for the events. */
export const MOST_WORK_SENT = 150_000;
/** What the teacher's device keeps of one pupil's work in hand, in characters. */
export const MOST_WORK_KEPT = 200_000;
