// CommonJS has no import.meta, by which data packages find their files. Builds that never read it drop this.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const url = /* @__PURE__ */ (() => require('node:url').pathToFileURL(__filename).href)();

export { url as 'import.meta.url' };
