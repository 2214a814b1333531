import { byId, fill, type Child } from './dom';
import { Newest } from './newest';
import type { Thread } from './thread';
import { alternativeList, analysisView } from './views/analysis';
import { paradigmView } from './views/paradigm';
import { failure } from './views/status';
import type { Described, Word } from './worker/words';

/** The panel of the chosen word. */
export class Detail {
  private readonly panel = byId('detail');
  private readonly newest = new Newest();

  constructor(private readonly thread: Thread) {
    // On a narrow screen the panel lies below the words. A tap goes there, and the arrow keys stay.
    byId('words').addEventListener('click', ({ target, detail: taps }) => {
      const below = this.panel.offsetLeft === byId('reading').offsetLeft;
      if (taps > 0 && below && (target as Element).closest('.word')) {
        requestAnimationFrame(() => this.panel.scrollIntoView());
      }
    });
    byId('back').addEventListener('click', () => byId('words').querySelector<HTMLElement>(':checked')?.focus());
  }

  show(word?: Word): void {
    this.newest.cancel();
    this.panel.hidden = word === undefined;
    if (word === undefined) return;
    fill(byId('alternatives'), ...alternativeList(word, (analysis) => this.showAnalysis(word, analysis)));
    this.showAnalysis(word, word.analyses[0]);
  }

  private showAnalysis(word: Word, analysis: Described): void {
    const place = byId('paradigm');
    fill(byId('analysis'), ...analysisView(word, analysis));
    place.ariaBusy = 'true';
    const finish = (...content: Child[]): void => {
      fill(place, ...content);
      place.ariaBusy = 'false';
    };
    void this.newest.run(
      async (current) => {
        const paradigm = await current(this.thread.call((service) => service.paradigm(analysis)));
        finish(...paradigmView(analysis.lemma, paradigm));
      },
      (why) => finish(failure('Could not inflect this word.', why)),
    );
  }
}
