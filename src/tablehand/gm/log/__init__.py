"""The log, and lists like it that read history as they scroll."""
