// Runs before each test file. Hono's listener replaces these two globals and the simulation stops the clock,
// which a worker's next file must not inherit.
import { afterAll, vi } from 'vitest';

const { Request, Response } = globalThis;

afterAll(() => {
  vi.useRealTimers();
  Object.defineProperties(globalThis, { Request: { value: Request }, Response: { value: Response } });
});
