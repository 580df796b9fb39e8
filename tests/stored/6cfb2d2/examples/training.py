"""A target for `profile` and `train_fit`: benchtrack run train_fit --target examples/training.py --batch-size 64,256"""

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from benchtrack.extend import Training


def build(batch_size: int = 32, width: int = 512) -> Training:
    """benchtrack moves the model and each batch to the device."""
    model = nn.Sequential(nn.Linear(784, width), nn.ReLU(), nn.Linear(width, 10))
    data = TensorDataset(torch.randn(4 * batch_size, 784), torch.randint(10, (4 * batch_size,)))
    return Training(model, DataLoader(data, batch_size), nn.CrossEntropyLoss(), torch.optim.AdamW(model.parameters()))
