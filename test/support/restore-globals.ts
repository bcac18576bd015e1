// Runs before each test file. Hono's listener replaces these two globals, and a worker's next file must not inherit that.
import { afterAll } from 'vitest';

const { Request, Response } = globalThis;

afterAll(() => {
  Object.defineProperties(globalThis, { Request: { value: Request }, Response: { value: Response } });
});
