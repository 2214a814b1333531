import { translate } from 'lahja';

export const msa: Promise<string> = translate('خالص').then(({ text }) => text);

// @ts-expect-error There is no such option.
void translate('خالص', { dialekt: 'egy' });
