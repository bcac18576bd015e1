import { customElement } from 'lit/decorators.js';
import { stageToPlay } from '../../../../shared/tour/medals.ts';
import { TOUR_OFFER } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { DeviceController } from '../../device/snapshot.ts';

/** On the start screen's way into the Tour: a word for a newcomer, or the stage that is next. */
@customElement('tour-progress')
export class TourProgress extends AppElement {
  private readonly device = new DeviceController(this);

  protected override render(): string {
    const { stageBests } = this.device.snapshot;
    if (Object.keys(stageBests).length === 0) return say(TOUR_OFFER.newcomer);
    const stage = stageToPlay(stageBests);
    return stage ? say(TOUR_OFFER.stage, { stage }) : say(TOUR_OFFER.allGold);
  }
}
