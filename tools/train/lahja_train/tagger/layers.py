"""Layers that compute in PyTorch and export as single ONNX operators."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class OnnxLstm(torch.autograd.Function):
    """Stands for an ONNX LSTM with `sequence_lens` in a trace, so that padding changes nothing."""

    @staticmethod
    def forward(ctx, inputs, lengths, weights, recurrent, biases, peepholes, hidden, direction):
        return inputs.new_zeros(inputs.shape[0], 1, inputs.shape[1], hidden)

    @staticmethod
    def symbolic(g, inputs, lengths, weights, recurrent, biases, peepholes, hidden, direction):
        operands = [inputs, weights, recurrent, biases, lengths]
        if peepholes is not None:
            absent = g.op("prim::Constant")
            absent.setType(torch._C.OptionalType.ofTensor())
            operands += [absent, absent, peepholes]
        output = g.op("LSTM", *operands, hidden_size_i=hidden, direction_s=direction)
        return output.setType(inputs.type().with_sizes([None, 1, None, hidden]))


class Lstm(nn.Module):
    """One layer in one direction, over steps by sentences. Its output is zero past a sentence's end."""

    def __init__(self, inputs: int, hidden: int, reverse: bool = False, peepholes: bool = False) -> None:
        super().__init__()
        self.cell = nn.LSTM(inputs, hidden)
        self.reverse = reverse
        # For the input, output and forget gates, in ONNX's order.
        self.peepholes = nn.Parameter(torch.zeros(3, hidden)) if peepholes else None

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return self.traced(inputs, lengths)
        steps = torch.arange(len(inputs))[:, None]
        if self.reverse:
            order = ((lengths - 1 - steps).clamp(min=0) * len(lengths) + torch.arange(len(lengths))).flatten()
            turn = lambda values: values.flatten(0, 1).index_select(0, order).view(values.shape)
            outputs = turn(self.run(turn(inputs)))
        else:
            outputs = self.run(inputs)
        return outputs * (steps < lengths)[..., None]

    def run(self, inputs: Tensor) -> Tensor:
        cell = self.cell
        if self.peepholes is None:
            return cell(inputs)[0]
        state = memory = inputs.new_zeros(inputs.shape[1], cell.hidden_size)
        outputs = []
        for projected in functional.linear(inputs, cell.weight_ih_l0, cell.bias_ih_l0 + cell.bias_hh_l0):
            enter, forget, content, leave = (projected + state @ cell.weight_hh_l0.T).chunk(4, 1)
            enter, forget = enter + self.peepholes[0] * memory, forget + self.peepholes[2] * memory
            memory = forget.sigmoid() * memory + enter.sigmoid() * content.tanh()
            state = (leave + self.peepholes[1] * memory).sigmoid() * memory.tanh()
            outputs.append(state)
        return torch.stack(outputs)

    def prepare_export(self) -> None:
        """Keeps the weights as ONNX orders the gates: input, output, forget, cell."""
        cell = self.cell
        gates = lambda values: torch.cat([values.detach().chunk(4)[gate] for gate in (0, 3, 1, 2)])[None]
        self.register_buffer("weights", gates(cell.weight_ih_l0))
        self.register_buffer("recurrent", gates(cell.weight_hh_l0))
        self.register_buffer("biases", torch.cat([gates(cell.bias_ih_l0), gates(cell.bias_hh_l0)], 1))
        self.register_buffer(
            "peeps", None if self.peepholes is None else self.peepholes.detach().reshape(1, -1).clone()
        )

    def traced(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        settings = (self.cell.hidden_size, "reverse" if self.reverse else "forward")
        outputs = OnnxLstm.apply(inputs, lengths, self.weights, self.recurrent, self.biases, self.peeps, *settings)
        return outputs.squeeze(1)


class Stack(nn.ModuleList):
    """Layers of LSTMs in one direction."""

    def __init__(self, inputs: int, hidden: int, layers: int, reverse: bool = False) -> None:
        super().__init__(Lstm(hidden if layer else inputs, hidden, reverse) for layer in range(layers))

    def forward(self, values: Tensor, lengths: Tensor) -> Tensor:
        for layer in self:
            values = layer(values, lengths)
        return values


class AddRows(torch.autograd.Function):
    """Adds each row of `values` to the row of `target` that `places` names. Several may name the same."""

    @staticmethod
    def forward(ctx, target, places, values):
        ctx.save_for_backward(places)
        return target.index_add(0, places, values)

    @staticmethod
    def backward(ctx, gradient):
        return gradient, None, gradient.index_select(0, ctx.saved_tensors[0])

    @staticmethod
    def symbolic(g, target, places, values):
        indices = g.op("Unsqueeze", places, g.op("Constant", value_t=torch.tensor([1])))
        return g.op("ScatterND", target, indices, values, reduction_s="add").setType(target.type())


def sum_by_place(values: Tensor, places: Tensor, steps: int, sentences: int) -> Tensor:
    """The sum of each token's candidates' vectors, as steps by sentences."""
    size = values.shape[1]
    return AddRows.apply(values.new_zeros(steps * sentences, size), places.long(), values).view(steps, sentences, size)


def row_products(left: Tensor, right: Tensor) -> Tensor:
    """Dot products, as a column. ONNX Runtime's sums round by the batch's shape, where its matrix products do not."""
    return (left * right) @ left.new_ones(int(left.shape[1]), 1)


class ByteTable(nn.Module):
    """An embedding table in a byte a value, with a scale for each row. What it returns is float32."""

    def __init__(self, weights: Tensor) -> None:
        super().__init__()
        scales = (weights.abs().amax(1, keepdim=True) / 127).clamp(min=1e-4).half()
        self.register_buffer("bytes", (weights / scales.float()).round().clamp(-127, 127).to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, rows: Tensor) -> Tensor:
        return self.bytes.index_select(0, rows).float() * self.scales.index_select(0, rows).float()
