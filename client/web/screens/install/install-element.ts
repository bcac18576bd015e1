import { DeviceElement } from '../../ui/device-element.ts';
import { onInstallChange } from './install-offer.ts';

/** A component that also follows the browser's offer to install the app. */
export class InstallElement extends DeviceElement {
  private readonly refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    onInstallChange.add(this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    onInstallChange.delete(this.refresh);
  }
}
