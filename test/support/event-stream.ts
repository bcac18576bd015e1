import { once } from 'node:events';
import { get } from 'node:http';
import { waitFor } from './wait-for.ts';

/** Opens `/events`, and resolves once the poke that greets every stream has come. */
export async function openEventStream({ url, cookie }: { url: string; cookie: string }) {
  const request = get(`${url}/api/v1/events`, { agent: false, headers: { cookie } });
  const [response] = await once(request, 'response');
  const stream = {
    text: '',
    hasEnded: false,
    pokes: () => stream.text.split('data: sync\n\n').length - 1,
    close: () => void request.destroy(),
  };
  response.setEncoding('utf8').on('data', (text: string) => (stream.text += text));
  response.on('close', () => (stream.hasEnded = true));
  await waitFor('the first poke', stream.pokes);
  return stream;
}
