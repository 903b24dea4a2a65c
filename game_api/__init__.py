"""All that model-written code may call: one file for each capability, and the knowledge behind them."""

__all__: list[str] = []
