"""This package has point-cloud segmentation networks and their data, in plain PyTorch. Features are channels-last."""

NAMES = ("pointnet", "pointnet++msg", "pointnext-xl", "pointvector-xl")
CLASSES = 13
CHANNELS = 6  # xyz and colour
