import gc


def main() -> None:
    # Imports make little garbage, and searching for it meanwhile adds half a second to each start.
    gc.disable()
    from npcbot import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
