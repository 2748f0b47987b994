"""The Qt side of the phones. None of this is imported until the GM switches them on."""
