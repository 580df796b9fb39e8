from benchtrack.report.options import ReportOptions

Choice = ReportOptions
