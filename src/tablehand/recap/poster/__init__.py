"""The recap as a drawn page, the same on screen and in a PDF."""
