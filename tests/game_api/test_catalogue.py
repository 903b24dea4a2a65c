from collections import Counter
from importlib import import_module
from pkgutil import iter_modules

import game_api.abilities
from game_api.catalogue import abilities_in
from game_api.phrasebook import SHARED_PHRASES


def test_no_file_of_abilities_hides_anothers_function_or_phrase():
    modules = [import_module(f"game_api.abilities.{each.name}") for each in iter_modules(game_api.abilities.__path__)]
    functions = Counter(each.name for module in modules for each in abilities_in(module))
    phrases = Counter([*SHARED_PHRASES, *(key for module in modules for key in getattr(module, "PHRASES", {}))])
    assert [name for counted in (functions, phrases) for name, count in counted.items() if count > 1] == []
