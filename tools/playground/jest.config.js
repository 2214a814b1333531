import root from '../../jest.config.js';

/** @type {import('jest').Config} */
export default { transform: root.transform, testMatch: ['<rootDir>/*.e2e.ts'], testTimeout: 180_000 };
