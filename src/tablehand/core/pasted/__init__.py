"""Reads lists as they come from a chat, a document, a spreadsheet or the keyboard."""
