import { type Route, route } from '../http/route.ts';

const describeServer = route('GET /server', ({ services: { options } }) => ({
  registration: options.registration,
  private: options.isPrivate,
  contact: options.contact,
}));

export function admissionRoutes(): Route[] {
  return [describeServer];
}
