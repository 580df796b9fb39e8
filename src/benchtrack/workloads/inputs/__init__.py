"""This package reads the inputs that users bring: texts, prompts, images and audio."""
