import { proxy } from 'comlink';
import type { BuildProgress, Dialect, UserPack } from 'lahja';
import sample from '../../../fixtures/tutorial/sudanese.tsv?raw';
import { dialectOptions, OWN } from './dialects';
import { byId, fill } from './dom';
import { Newest } from './newest';
import { Thread } from './thread';
import { Status } from './views/status';

/** The sample has neither of the first two words, so they show paradigm completion. */
const SAMPLE_TEXT = 'وبنغسل عربيتنا هسي';

/** Hears of each pack that is built: the names of its files, and a text to try it on, if one is known. */
export type OnBuilt = (pack: UserPack, title: string, example?: string) => void;

/** Builds a pack from the files that are dropped or chosen, in a worker of its own, so the page works on meanwhile. */
export class Builder {
  private readonly thread = new Thread();
  private readonly newest = new Newest();
  private readonly status = new Status(byId('build-status'));
  private readonly base = byId<HTMLSelectElement>('base');
  private last?: [files: File[], example?: string];

  constructor(private readonly onBuilt: OnBuilt) {
    fill(this.base, new Option('Nothing', ''), ...dialectOptions());
    this.base.addEventListener('change', () => this.last && this.build(...this.last));
    const chooser = byId<HTMLInputElement>('corpus');
    chooser.addEventListener('change', () => {
      this.build(Array.from(chooser.files ?? []));
      // The same file can then be chosen again, once it is corrected.
      chooser.value = '';
    });
    byId('sample').addEventListener('click', () => this.build([new File([sample], 'sudanese.tsv')], SAMPLE_TEXT));
    byId('cancel').addEventListener('click', () => {
      this.stop();
      this.status.say('Cancelled.');
      chooser.focus();
    });
    this.acceptDrops();
  }

  private acceptDrops(): void {
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, (event) => {
        // Dragged text goes into the text box as usual.
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        document.body.classList.toggle('dropping', type === 'dragover');
        if (type === 'drop') this.build(Array.from(event.dataTransfer.files));
      });
    }
  }

  private build(files: File[], example?: string): void {
    if (files.length === 0) return;
    this.stop();
    this.last = [files, example];
    const title = files.map(({ name }) => name).join(', ');
    const bases = this.base.value === '' ? [] : [this.base.value as Dialect];
    byId<HTMLDetailsElement>('builder').open = true;
    byId('cancel').hidden = false;
    this.status.work(`Reading ${title}…`);
    byId('builder').scrollIntoView({ block: 'nearest' });
    void this.newest.run(
      async (current, signal) => {
        const onProgress = proxy(({ step, done = 0, total }: BuildProgress) => {
          if (!signal.aborted) this.status.work(`Building: ${step}…`, total ? done / total : undefined);
        });
        const pack = await current(this.thread.call((service) => service.build(files, OWN, bases, onProgress)));
        this.stop();
        this.status.say(`Built a pack from ${title}. It is now the chosen dialect.`);
        this.onBuilt(pack, title, example);
      },
      (why) => {
        this.status.fail('Could not build a pack.', why);
        this.stop();
      },
    );
  }

  private stop(): void {
    this.newest.cancel();
    this.thread.stop();
    byId('cancel').hidden = true;
  }
}
