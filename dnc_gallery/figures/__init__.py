"""Scenes, themes, translated words, and the views that every algorithm gets."""
