import { currentStudent } from './student.ts';

/** Returns a function that gives a student's own value, which `make` makes on first use. By default it is the present student's. */
export function perStudent<Value>(make: (student: string) => Value): (student?: string) => Value {
  const values = new Map<string, Value>();
  return (student = currentStudent()) => {
    if (!values.has(student)) values.set(student, make(student));
    return values.get(student)!;
  };
}
