"""Remakes docs/images by playing what the manual tells: python -m scripts.screenshots [PART...]"""
