"""Runs a file's definitions as LeetCode would, without the code that its author tests it with."""
from __future__ import annotations

import _ast
import sys

from judge_scope import HOMES  # type: ignore[import]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FILE_NAME = "solution.py"
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
IMPORTS = (_ast.Import, _ast.ImportFrom)
ODD_SPACES = {0xA0: " ", 0x3000: " ", 0x200B: "", 0xFEFF: ""}
# Annotations stay unevaluated, which spares most runs the import of `typing`.
FLAGS = annotations.compiler_flag


class Refusal(Exception):
    """The file, whose text this holds, does not compile (the cause says why); or it has no entry."""


def walk(root: _ast.AST) -> list[Any]:
    """All the nodes, bar those of function annotations."""
    nodes: list[Any] = [root]
    for node in nodes:
        for field in node._fields:
            if field != "returns" and not (field == "annotation" and isinstance(node, _ast.arg)):
                value = getattr(node, field, None)
                nodes += [item for item in (value if isinstance(value, list) else [value])
                          if isinstance(item, _ast.AST)]
    return nodes


class Statement:
    """A statement at the top of the file, with the global names that it reads and sets, and what it may call."""

    def __init__(self, node: Any) -> None:
        self.node = node
        self.is_definition = isinstance(node, DEFINITIONS + IMPORTS)
        nodes = walk(node)
        names = [item for item in nodes if isinstance(item, _ast.Name)]
        stored = {name.id for name in names if not isinstance(name.ctx, _ast.Load)}
        self.mentions = {name.id for name in names}
        self.calls = {name.id for call in nodes if isinstance(call, _ast.Call) for name in walk(call.func)
                      if isinstance(name, _ast.Name)}
        self.calls |= {item.attr for item in nodes if isinstance(item, _ast.Attribute)}
        self.reads, self.sets = self.mentions, stored
        if isinstance(node, DEFINITIONS):
            local = stored | {item.arg for item in nodes if isinstance(item, _ast.arg)}
            shared = {name for item in nodes if isinstance(item, _ast.Global) for name in item.names}
            self.reads, self.sets = (self.mentions - local) | shared, {node.name}

    def functions(self) -> list[Statement]:
        if isinstance(self.node, _ast.ClassDef):
            return [Statement(item) for item in self.node.body if isinstance(item, _ast.FunctionDef)]
        return [self] if isinstance(self.node, _ast.FunctionDef) else []

    def spans(self, line: int) -> bool:
        return bool(self.node.lineno <= line <= self.node.end_lineno)

    def is_main_guard(self) -> bool:
        return isinstance(self.node, _ast.If) and "__name__" in self.mentions and not self.node.orelse


def drop_tests_in_classes(tree: Any, entry: str) -> list[int]:
    """A call of the entry that is indented into its class. Returns the lines."""
    lines = []
    for node in tree.body:
        for item in list(node.body) if isinstance(node, _ast.ClassDef) else []:
            if isinstance(item, _ast.Expr) and entry in Statement(item).calls and len(node.body) > 1:
                node.body.remove(item)
                lines.append(item.lineno)
    return lines


def parse(text: str) -> Any:
    try:
        tree: Any = compile(text, FILE_NAME, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        compile(tree, FILE_NAME, "exec", FLAGS)  # Some errors show only now.
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if text.translate(ODD_SPACES) != text:  # As pasted from a web page.
            return parse(text.translate(ODD_SPACES))
        raise Refusal(text) from error
    return tree


def instance_of(owner: Any, name: str) -> Any:
    """What to call the entry on: a new object, unless it is a function or a static method that cannot have one."""
    if not isinstance(owner, type):
        return owner
    try:
        return owner()
    except TypeError:
        if isinstance(vars(owner).get(name), (staticmethod, classmethod)):
            return owner
        raise


class Script:
    def __init__(self, file: str, entry: list[str], entry_line: int, note: Callable[[str], None]) -> None:
        with open(file, encoding="utf-8") as source:
            tree = parse(source.read())
        self.test_lines = drop_tests_in_classes(tree, entry[-1])
        self.statements = [Statement(node) for node in tree.body]
        self.entry, self.entry_line, self.note = entry, entry_line, note
        self.module = sys.modules["solution"] = type(sys)("solution")
        self.needed = self.names_needed()

    def names_needed(self) -> set[str]:
        needed, size = {self.entry[0]}, 0
        while size != len(needed):
            size = len(needed)
            for statement in self.statements:
                if statement.sets & needed and not statement.is_main_guard():
                    needed |= statement.reads
        return needed

    def names_of_callers(self) -> set[str]:
        """The entry, what waits for input or runs tests, and the functions and methods that call any of those."""
        functions = [part for statement in self.statements for part in statement.functions()]
        callers, size = {self.entry[-1], "input", "raw_input", "unittest", "doctest", "pytest"}, 0
        while size != len(callers):
            size = len(callers)
            callers |= {function.node.name for function in functions if function.calls & callers}
        return callers

    def find_tests(self) -> list[Statement]:
        """The statements that make such calls or print what the class computes, and those that use their results."""
        others = [statement for statement in self.statements
                  if not (statement.is_definition or statement.is_main_guard() or statement.spans(self.entry_line))]
        callers = self.names_of_callers() if others else set()
        tests: list[Statement] = []
        results: set[str] = set()
        objects = {self.entry[0]}
        for statement in others:
            uses_class = statement.calls & objects
            if uses_class:
                objects |= statement.sets
            is_test = statement.calls & callers or (uses_class and "print" in statement.calls)
            if "input" in statement.calls or statement.reads & results or (is_test
                                                                           and not statement.sets & self.needed):
                tests.append(statement)
                results |= statement.sets
        return tests

    def bring_into_scope(self) -> None:
        used = {name for statement in self.statements for name in statement.mentions}
        if used & {"eval", "exec"}:
            used = set(HOMES)
        scope = vars(self.module)
        scope.update(exit=sys.exit, quit=sys.exit, __file__=FILE_NAME)
        for name in used & HOMES.keys():
            scope[name] = getattr(__import__(HOMES[name]), name) if HOMES[name] else __import__(name)

    def may_fail(self, statement: Statement, error: BaseException) -> bool:
        """Whether the solution can do without a statement that raised this."""
        if isinstance(error, (MemoryError, RecursionError)) or statement.spans(self.entry_line):
            return False
        if isinstance(error, ImportError):
            return True
        after_entry = statement.node.lineno > self.entry_line
        return not statement.sets & self.needed and (after_entry or isinstance(error, (OSError, EOFError, NameError)))

    def replaces_entry(self, statement: Statement) -> bool:
        """A later class of the same name, with the entry of another problem."""
        node = statement.node
        return (isinstance(node, _ast.ClassDef) and node.name == self.entry[0] and node.lineno > self.entry_line > 0
                and hasattr(getattr(self.module, node.name, None), self.entry[-1]))

    def load(self) -> Any:
        """Returns the class or the module that holds the entry."""
        self.bring_into_scope()
        tests = self.find_tests()
        skipped = set(tests)
        failed: list[str] = []
        for statement in self.statements:
            if statement in skipped or self.replaces_entry(statement):
                continue
            try:
                exec(compile(_ast.Module([statement.node], []), FILE_NAME, "exec", FLAGS), vars(self.module))
            except BaseException as error:
                if not self.may_fail(statement, error):
                    raise
                failed.append(f"line {statement.node.lineno} ({type(error).__name__}: {str(error)[:60]})")
        if lines := self.test_lines + [test.node.lineno for test in tests]:
            self.note(f"Left out test code from line {min(lines)} on: the judge makes the calls.")
        if failed:
            self.note(f"Passed over {failed[0]}{f' and {len(failed) - 1} more' if failed[1:] else ''}.")
        owner: Any = self.module
        for name in self.entry[:-1]:
            owner = getattr(owner, name, None)
        if not callable(getattr(owner, self.entry[-1], None)):
            raise Refusal
        return owner
