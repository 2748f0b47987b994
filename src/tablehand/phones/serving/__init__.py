"""The network side of the phones, which runs on a thread of its own."""
