export { readPackSource } from './pack-folder';
