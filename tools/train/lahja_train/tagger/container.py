"""Reads the binary files that TypeScript writes: a little JSON, and named arrays."""

import json
from pathlib import Path

import numpy as np

PREAMBLE_BYTES = 20
TYPES = {"Uint8Array": np.uint8, "Int32Array": np.int32, "Float32Array": np.float32}


def aligned(length: int) -> int:
    return (length + 3) & ~3


def read_container(path: Path) -> tuple[dict, dict[str, np.ndarray], int]:
    """The file's metadata, its arrays, and its checksum."""
    data = bytearray(path.read_bytes())
    _, _, _, checksum, header_length = np.frombuffer(data, np.uint32, 5).tolist()
    header = json.loads(data[PREAMBLE_BYTES : PREAMBLE_BYTES + header_length])
    offset = PREAMBLE_BYTES + aligned(header_length)
    arrays = {}
    for name, kind, length in header["arrays"]:
        arrays[name] = np.frombuffer(data, TYPES[kind], length, offset)
        offset += aligned(arrays[name].nbytes)
    return header["meta"], arrays, checksum
