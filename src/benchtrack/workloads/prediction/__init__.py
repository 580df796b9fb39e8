"""This package predicts peak memory and judges whether it fits, for `train_fit` and `inference`."""
