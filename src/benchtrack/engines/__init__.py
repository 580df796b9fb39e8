"""What runs a model, beside transformers. The parent imports these modules, so their libraries load on use."""
