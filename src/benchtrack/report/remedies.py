from benchtrack.report.runs import remedy_sections

__all__ = ["remedy_sections"]
