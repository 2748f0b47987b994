"""All that surrounds play: launching, campaigns and their files, recovery, and bugs."""
