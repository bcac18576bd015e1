import type { HostAction } from '../../../../shared/protocol/admin.ts';
import type { Question } from '../../ui/confirm.ts';

/** What to ask before an action. Those that take nothing from anybody are not asked about. */
export function questionFor(asked: HostAction, subject: string): Question | undefined {
  switch (asked.action) {
    case 'rename':
      return {
        title: `Rename ${asked.username} to ${asked.newName}?`,
        text: 'They are signed out everywhere, and told the new name when they sign in. Nobody can have the old one again.',
        action: 'Rename',
      };
    case 'disable':
      return {
        title: `Disable ${asked.username}?`,
        text: 'They are signed out and hidden from others. Their live challenges and duels are called off for good.',
        action: 'Disable',
      };
    case 'reset-code':
      return {
        title: `Make a reset code for ${asked.username}?`,
        text: 'Whoever has it can take over the account. Be sure that it is its owner who asks.',
        action: 'Make the code',
      };
    case 'clear-display-name':
      return {
        title: `Clear the display name of ${asked.username}?`,
        text: 'They are told, and may choose another.',
        action: 'Clear',
      };
    case 'remove-run':
      return {
        title: `Remove ${subject}?`,
        text: 'It leaves every board, and whatever it won is voided. This cannot be undone.',
        action: 'Remove',
      };
    case 'void':
      return {
        title: `Void ${subject}?`,
        text: 'Both players get back the points or the rating that it moved, and are told. This cannot be undone.',
        action: 'Void',
      };
    case 'rename-league':
      return { title: 'Rename this league?', text: 'All of its members see the new name.', action: 'Rename' };
    case 'dismiss':
      return {
        title: 'Dismiss these reports?',
        text: 'They are deleted, and nothing else changes.',
        action: 'Dismiss',
      };
    case 'revoke-code':
      return { title: `Revoke ${asked.code}?`, text: 'Nobody else can register with it.', action: 'Revoke' };
    case 'enable':
    case 'make-code':
      return undefined;
  }
}
