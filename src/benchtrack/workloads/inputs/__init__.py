"""Reads the inputs that users bring: texts, prompts, pictures and sounds."""
