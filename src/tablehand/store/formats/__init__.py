"""The save formats. Steps of an old one are upgraded one at a time, as they are read."""
