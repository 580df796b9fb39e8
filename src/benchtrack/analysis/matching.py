from benchtrack.analysis.pairing import counterpart

__all__ = ["counterpart"]
