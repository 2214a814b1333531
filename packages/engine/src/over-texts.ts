import { checkOptions, checkText, type OptionRule } from '@lahja/core';
import type { TextFunction, TextOptions } from './results';

const TEXT_RULES = { pretokenized: 'boolean' } as const;

/** Makes a function of one text into one that checks its arguments and takes an array too. With no rules, it checks its own options. */
type OverTexts = <Options extends TextOptions, Result>(
  rules: Record<string, OptionRule> | undefined,
  run: (text: string, options: Options) => Result | Promise<Result>,
) => TextFunction<Options, Result>;

/** Takes how many texts of an array to run side by side. */
export function overTextsBy(atOnce: number): OverTexts {
  return <Options extends TextOptions, Result>(
    rules: Record<string, OptionRule> | undefined,
    run: (text: string, options: Options) => Result | Promise<Result>,
  ) => {
    const allRules = { ...TEXT_RULES, ...rules };
    return (async (input: unknown, options = {} as Options) => {
      if (rules !== undefined) checkOptions(options, allRules);
      const texts: unknown[] = Array.isArray(input) ? input : [input];
      for (const text of texts) checkText(text);
      if (!Array.isArray(input)) return run(input as string, options);
      const results: Result[] = [];
      for (let at = 0; at < input.length; at += atOnce) {
        results.push(...(await Promise.all(input.slice(at, at + atOnce).map((text) => run(text, options)))));
      }
      return results;
    }) as TextFunction<Options, Result>;
  };
}
