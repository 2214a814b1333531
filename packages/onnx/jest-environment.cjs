const { TestEnvironment } = require('jest-environment-node');

/** ONNX Runtime rejects the typed arrays of Jest's sandbox, so its tests get the host's, and the host's environment. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { ArrayBuffer, Float32Array, Int32Array, Uint8Array });
    // A sandbox's `process.env` is a copy, which the native library never sees.
    process.env.ORT_DISABLE_TELEMETRY = '1';
  }
};
