import { proxy } from 'comlink';
import type { DataOptions, LoadProgress } from 'lahja';
import { Detail } from './detail';
import { dialectName } from './dialects';
import { byId, element, fill, type Child } from './dom';
import { Newest } from './newest';
import { Thread } from './thread';
import { failure, Status } from './views/status';
import { translationView } from './views/translation';
import { correctionList, legend, wordCard } from './views/words';
import type { Reading } from './worker/service';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** Asks the worker about a passage, and shows the answers as they come. */
export class Results {
  private readonly thread = new Thread();
  private readonly newest = new Newest();
  private readonly status = new Status(byId('status'));
  private readonly detail = new Detail(this.thread);
  /** The data that the worker has, or is loading. */
  private opened?: { options: DataOptions; ready: Promise<void> };
  /** The stage that is waiting for bytes, if any is. */
  private stage?: string;

  constructor() {
    fill(byId('legend'), ...legend());
  }

  /** Data is loaded again only when `options` is another object. */
  show(text: string, options: DataOptions): void {
    let shown = false;
    void this.newest.run(
      async (current) => {
        byId('reading').ariaBusy = byId('translation').ariaBusy = 'true';
        this.stage = 'Loading the dialect…';
        await current(this.open(options));
        if (text === '') return this.clear('Type or paste some Arabic, or pick an example.');
        const reading = await current(this.thread.call((service) => service.read(text)));
        const summary = this.showReading(text, reading, options);
        shown = true;

        // The translator's data is large, so the words don't wait for it.
        this.stage = 'Loading the translator…';
        const translation = await current(this.thread.call((service) => service.translate(text)));
        this.showTranslation(...translationView(text, translation));
        this.finish(summary);
      },
      (why) => {
        const retry = (): void => {
          this.restart();
          this.show(text, options);
        };
        if (shown) {
          this.finish('');
          return this.showTranslation(failure('Could not translate.', why, retry));
        }
        this.clear('');
        this.restart();
        this.status.fail('Could not analyze the text.', why, retry);
      },
    );
  }

  /** A worker remembers the imports that failed, so another try needs a new one. */
  private restart(): void {
    this.detail.show(undefined);
    this.thread.stop();
    this.opened = undefined;
  }

  private open(options: DataOptions): Promise<void> {
    if (this.opened?.options !== options) {
      this.status.work(this.stage!);
      const onProgress = proxy(({ loaded, total }: LoadProgress) => {
        if (this.opened?.options !== options || this.stage === undefined) return;
        this.status.work(this.stage, loaded / (total || 1), `${megabytes(loaded)} of ${megabytes(total)} MB`);
      });
      this.opened = { options, ready: this.thread.call((service) => service.open(options, onProgress)) };
    }
    return this.opened.ready;
  }

  private showReading(text: string, { dialect, words, corrections }: Reading, options: DataOptions): string {
    const place = byId('words');
    const hadFocus = place.contains(document.activeElement);
    const first = words.find(({ kind }) => kind === 'word');
    fill(place, ...words.map((word) => wordCard(word, word === first, () => this.detail.show(word))));
    fill(byId('corrections'), ...correctionList(text, corrections));
    this.detail.show(first);
    byId('reading').hidden = false;
    byId('reading').ariaBusy = 'false';
    if (byId('translation').hidden) fill(byId('standard'), element('p', { class: 'note' }, 'Translating…'));
    byId('translation').hidden = false;
    if (hadFocus) place.querySelector<HTMLElement>(':checked')?.focus();
    if (first === undefined) return 'There are no words in Arabic script here.';
    return `${options.dialect === 'auto' ? 'Most like' : 'Read as'} ${dialectName(dialect)}. Choose a word to see more.`;
  }

  private showTranslation(...content: Child[]): void {
    fill(byId('standard'), ...content);
    byId('translation').ariaBusy = 'false';
  }

  private clear(message: string): void {
    byId('reading').hidden = byId('translation').hidden = true;
    this.detail.show(undefined);
    this.finish(message);
  }

  private finish(message: string): void {
    this.stage = undefined;
    this.status.say(message);
  }
}
