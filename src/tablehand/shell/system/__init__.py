"""Starting Qt, and being the only copy that runs."""
