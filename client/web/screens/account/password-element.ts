import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { joinSentences } from '../../../../shared/words/lists.ts';
import { say } from '../../../../shared/words/say.ts';
import { ApiError } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';

/** A form with a field named `password`, which says what it can about a password that was refused. */
export class PasswordElement extends DeviceElement {
  protected override async describeFailure(error: unknown): Promise<string> {
    if (!(error instanceof ApiError && error.code === 'bad_credentials')) return super.describeFailure(error);
    if (error.reason && error.reason !== 'wrong_password') return error.message;
    const refusal = this.querySelector('[name=username]') ? error.message : say(ACCOUNT.wrongPassword);
    const typed = this.querySelector<HTMLInputElement>('[name=password]')?.value ?? '';
    // A space may be part of a password, so it is pointed out and never removed.
    return typed === typed.trim() ? refusal : joinSentences([refusal, say(ACCOUNT.spaceInPassword)]);
  }
}

/** Whether a request may have been carried out, for all that the device knows. */
export const isUnanswered = (error: unknown): boolean =>
  error instanceof ApiError && ['unreachable', 'unavailable', 'internal_error'].includes(error.code);
