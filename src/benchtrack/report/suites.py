from benchtrack.report.runs import suite_section

__all__ = ["suite_section"]
