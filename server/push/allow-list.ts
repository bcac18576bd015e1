// A subscription is an address that a player chose and the server posts to. Without this list, any
// player could aim the server at any host that it can reach.

/** The push services of Chrome, Firefox, Safari and Edge. `*.` stands for any subdomain. */
export const KNOWN_PUSH_SERVICES = [
  'https://fcm.googleapis.com',
  'https://android.googleapis.com',
  'https://jmt17.google.com',
  'https://updates.push.services.mozilla.com',
  'https://*.push.apple.com',
  'https://*.notify.windows.com',
];

export function isAllowedEndpoint(endpoint: string, pushServices: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // They differ where there is a user name, or a scheme such as `blob:` that borrows an origin.
  if (!href.startsWith(`${origin}/`)) return false;

  return pushServices.some((service) => {
    const [scheme, domain] = service.split('*');
    return domain ? origin.startsWith(scheme) && origin.endsWith(domain) : origin === service;
  });
}
