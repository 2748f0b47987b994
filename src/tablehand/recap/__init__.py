"""What happened in a session, as the players may know it, and its exports."""
