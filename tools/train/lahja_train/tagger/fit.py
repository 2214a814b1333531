"""The training loop: seeded, and resumed from a checkpoint with the same result."""

import hashlib
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

CHECKPOINT_SECONDS = 60
WARM_UP = 0.03
# A row of a table is updated only when its word occurs, so it takes longer steps.
SPARSE_RATE = 2


def checkpoint_path(work: Path, name: str, *inputs: object) -> Path:
    """A checkpoint's name holds a hash of all that decides its content, so other settings never resume from it."""
    return work / f"{name}.{hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:10]}.pt"


def fit(
    network: nn.Module, batches: list[np.ndarray], loss_of: Callable[[np.ndarray], Tensor], rate: float, path: Path
) -> None:
    """Trains with Adam at a rate that rises and then falls to zero, and leaves the network ready to evaluate."""
    sparse = [module.weight for module in network.modules() if isinstance(module, nn.Embedding) and module.sparse]
    dense = [it for it in network.parameters() if it.requires_grad and all(it is not other for other in sparse)]
    optimizers = [torch.optim.Adam(dense, fused=True), torch.optim.SparseAdam(sparse)]
    done = 0
    if path.exists():
        saved = torch.load(path)
        done = saved["step"]
        network.load_state_dict(saved["network"])
        torch.set_rng_state(saved["random"])
        for optimizer, state in zip(optimizers, saved["optimizers"]):
            optimizer.load_state_dict(state)

    network.train()
    saved_at, losses = time.monotonic(), []
    for step in range(done + 1, len(batches) + 1):
        progress = (step - 0.5) / len(batches)
        for optimizer, scale in zip(optimizers, (1, SPARSE_RATE)):
            optimizer.param_groups[0]["lr"] = rate * scale * min(progress / WARM_UP, 1, 2 * (1 - progress))
            optimizer.zero_grad()
        loss = loss_of(batches[step - 1])
        loss.backward()
        nn.utils.clip_grad_norm_(dense, 2, foreach=True)
        for optimizer in optimizers:
            optimizer.step()
        losses.append(loss.item())
        if step == len(batches) or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            states = [optimizer.state_dict() for optimizer in optimizers if step < len(batches)]
            saved = {
                "step": step,
                "network": network.state_dict(),
                "random": torch.get_rng_state(),
                "optimizers": states,
            }
            torch.save(saved, path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
            print(
                f"{path.stem}: step {step} of {len(batches)}, loss {np.mean(losses[-200:]):.3f}, {time.process_time():.0f} CPU-seconds in all",
                file=sys.stderr,
            )
            saved_at = time.monotonic()
    network.eval()
