"""The list of scenes, and showing one or holding its picture up."""
