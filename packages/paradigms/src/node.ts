export { readPackSource } from './pack-folder';
export { checkPackFolder, writePack } from './write-pack';
