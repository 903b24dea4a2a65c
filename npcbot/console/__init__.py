"""The web console: its routes, the views that they show, and the state behind them."""
