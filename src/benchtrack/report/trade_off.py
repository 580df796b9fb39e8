from benchtrack.report.plots import save_trade_off

draw_trade_off = save_trade_off
