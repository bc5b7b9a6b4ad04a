import { currentStudent } from './student.ts';

/** Returns a function that gives the present student's own value, which `make` makes on first use. */
export function perStudent<Value>(make: () => Value): () => Value {
  const values = new Map<string, Value>();
  return () => {
    const student = currentStudent();
    if (!values.has(student)) values.set(student, make());
    return values.get(student)!;
  };
}
