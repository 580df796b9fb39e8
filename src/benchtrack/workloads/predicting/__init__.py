"""What the predictions of `train_fit` and `inference` share: fake tensors, kernels and the verdict."""
