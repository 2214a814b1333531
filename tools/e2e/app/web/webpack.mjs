import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';

const stats = await promisify(webpack)({
  mode: 'production',
  entry: './main.js',
  output: { path: resolve('webpack'), clean: true },
  performance: false,
});
if (stats.hasErrors()) throw new Error(stats.toString('errors-warnings'));
console.log(stats.toString('errors-warnings'));
writeFileSync('webpack/index.html', '<!doctype html><meta charset="utf-8"><script src="main.js"></script>');
