// `npm run dev [-- FLAGS]`: the page from Vite, which reloads it on a change, in front of the real
// server, which restarts on one. Flags go to `chompduel-server serve`. There is no service worker here.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const API_PORT = '8081';
const api = { target: `http://127.0.0.1:${API_PORT}` };

const page = await createServer({
  root: 'client/web',
  clearScreen: false,
  server: { proxy: { '/api/': api } },
});
await page.listen();
page.printUrls();

// On Node 20, tsx does not reach into threads.
const flags = ['--port', API_PORT, '--site', 'dist/web', '--replay-threads', '0'];
const serve = ['server/main.ts', 'serve', ...flags, ...process.argv.slice(2)];
const server = spawn('tsx', ['watch', '--clear-screen=false', ...serve], { stdio: 'inherit' });
process.on('exit', () => server.kill());
