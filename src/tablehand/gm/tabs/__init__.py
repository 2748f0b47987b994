"""What every mechanic's tab is built from."""
