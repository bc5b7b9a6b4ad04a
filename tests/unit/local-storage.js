import { beforeEach, vi } from 'vitest';
import { FIRST_STUDENT, setCurrentStudent } from '../../src/platform/student.ts';

/** Gives each test an empty `localStorage`, and returns the map that holds its items. */
export function useLocalStorage() {
  const items = new Map();
  beforeEach(() => {
    items.clear();
    vi.stubGlobal('localStorage', {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    });
    setCurrentStudent(FIRST_STUDENT);
  });
  return items;
}
