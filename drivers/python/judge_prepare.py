"""Compile the driver, and list the names that LeetCode has in scope, so that a run imports only those it uses."""
from __future__ import annotations

import builtins
import importlib
import py_compile

# A later module's name replaces an earlier one's.
OPEN_MODULES = "typing string re collections heapq bisect copy math itertools functools operator".split()
OTHER_MODULES = "sys io json random statistics datetime time".split()


def names_in_scope() -> dict[str, str]:
    """For each name, the module that holds it, or "" if it is a module itself."""
    homes = {"maxsize": "sys"}
    for module_name in OPEN_MODULES:
        module = importlib.import_module(module_name)
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                homes[name] = module_name
    return {**homes, **dict.fromkeys(OPEN_MODULES + OTHER_MODULES, "")}


with open("judge_scope.py", "w", encoding="utf-8") as scope:
    scope.write(f"HOMES = {names_in_scope()!r}\n")
for stem in ("judge_driver", "judge_failures", "judge_loading", "judge_scope"):
    py_compile.compile(f"{stem}.py", f"{stem}.pyc", doraise=True)
