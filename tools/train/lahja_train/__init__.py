"""Turns plain text and tensors into word vectors and ONNX files. It knows no Arabic: TypeScript encodes its input."""
