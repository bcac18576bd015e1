import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ServerStatus } from '../../../../shared/protocol/admin.ts';
import { api } from '../../device/device.ts';
import { size, when } from './format.ts';
import { Panel } from './panel.ts';

@customElement('admin-server')
export class ServerPanel extends Panel<ServerStatus> {
  protected override fetch(): Promise<ServerStatus> {
    return api('GET /admin/status');
  }

  protected override show({ version, database, databaseBytes, folder }: ServerStatus): TemplateResult {
    const facts = {
      Version: version,
      [database === 'sqlite' ? 'SQLite database' : 'PostgreSQL database']: size(databaseBytes),
      ...(folder && {
        Backups: size(folder.backupBytes),
        'Free on the disk': size(folder.freeBytes),
      }),
    };
    return html`<section class="card stack">
        <h2>Last good backup</h2>
        ${lastBackup(folder)}
      </section>
      <ul class="rows card">
        ${Object.entries(facts).map(([name, fact]) => html`<li><span>${name}</span> <b>${fact}</b></li>`)}
      </ul>`;
  }
}

function lastBackup(folder: ServerStatus['folder']): TemplateResult {
  if (!folder)
    return html`<p class="muted">This server makes none of PostgreSQL. Make your own, with pg_dump.</p>`;
  const time = folder.lastBackupAt ? when(folder.lastBackupAt) : 'None yet';
  return folder.isBackupLate
    ? html`<p class="problem">${time}. The daily backup is overdue: see the server's log.</p>`
    : html`<p class="good">${time}</p>`;
}
