/** Somebody in the class, who outlasts a connection: one vote, and one row in the class's files. */
export interface Student {
  readonly id: number;
  name: string;
  isNamedByTeacher?: boolean;
}
