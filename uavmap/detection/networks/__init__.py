"""The networks in torch: one module for each family of `detection.architectures`, and the parts that they share."""
