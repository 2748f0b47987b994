"""The way in for every action on the open campaign. No Qt."""
