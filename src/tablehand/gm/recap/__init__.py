"""The recap in the GM's window."""
