import { button, element, fill } from '../dom';

/** A line that tells what is going on, or what went wrong. Screen readers hear its words, and not every count. */
export class Status {
  private readonly message = element('span', { role: 'status' });
  private readonly count = element('span', { class: 'count' });
  private readonly bar = element('progress', { 'aria-label': 'Progress', hidden: '' });
  private readonly problem = element('div');

  constructor(parent: HTMLElement) {
    fill(parent, this.message, this.bar, this.count, this.problem);
  }

  say(message: string): void {
    if (this.message.textContent !== message) fill(this.message, message);
    this.bar.hidden = true;
    fill(this.count);
    fill(this.problem);
  }

  /** With no `share` of the work done, the bar only shows that work goes on. */
  work(message: string, share?: number, count = ''): void {
    this.say(message);
    this.bar.hidden = false;
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
    fill(this.count, count);
  }

  fail(what: string, why: string, retry?: () => void): void {
    this.say('');
    fill(this.problem, failure(what, why, retry));
  }
}

export function failure(what: string, why: string, retry?: () => void): HTMLElement {
  const message = element('p', {}, element('strong', {}, what), ' ', why);
  return element(
    'div',
    { class: 'failure', role: 'alert' },
    message,
    retry !== undefined && button('Try again', retry),
  );
}
