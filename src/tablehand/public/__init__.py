"""What the table may see."""
