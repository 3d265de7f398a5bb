"""Bundle a module of the browser app with all that it imports, so that it comes in one request.

A browser fetches six files at a time over HTTP/1.1, and the table has some eighty. The usual
bundlers need Node, which a host does not. So Tree-sitter parses each module, and it becomes a
function that runs once in a page, whichever bundle asks for it first.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from graphlib import TopologicalSorter

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_LOADER = """\
const $loaded = (globalThis.faceupModules ??= {});
const $load = (path) => ($loaded[path] ??= $modules[path]());
"""
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARTS = Query(
    _JAVASCRIPT,
    """
    (comment) @drop
    (template_string) @verbatim
    (import_statement source: (string) @path) @import
    (call_expression function: (import) arguments: (arguments (string) @path)) @late_import
    (new_expression (arguments (string) @path @worker (member_expression (meta_property))))
    (export_statement "export" @drop declaration: (_ name: (_) @name))
    (export_statement "export" @drop (lexical_declaration "const" (_ name: (_) @name)))
    """,
)


def bundle(entry: str, files: Mapping[str, bytes], address_of: Callable[[str], str]) -> str:
    """Make the script that runs a module. `address_of` gives the address of a worker's bundle."""
    paths, functions, needs = [entry], [], {}
    for path in paths:
        function, needs[path], later = _as_function(path, files[path], address_of)
        functions.append(f'"{path}": {function},\n')
        paths += [each for each in dict.fromkeys(needs[path] + later) if each not in paths]
    TopologicalSorter(needs).prepare()  # raises for a cycle, whose modules would wait for ever
    return f'{_LOADER}const $modules = {{\n{"".join(functions)}}};\n$load("{entry}");\n'


def _as_function(
    path: str, source: bytes, address_of: Callable[[str], str]
) -> tuple[str, list[str], list[str]]:
    """Make a function that runs a module and gives its exports. List its early and late imports."""
    module = Parser(_JAVASCRIPT).parse(source).root_node
    edits = {indent.span(): "" for indent in re.finditer(rb"(?m)^ +", source)}
    exports, early, late = [], [], []
    for _, match in QueryCursor(_PARTS).matches(module):
        parts = {kind: nodes[0] for kind, nodes in match.items()}
        if node := parts.get("verbatim"):
            inside = range(*node.byte_range)
            edits = {span: text for span, text in edits.items() if text or span[0] not in inside}
            continue
        if node := parts.get("drop"):
            edits[node.byte_range] = "\n" if "\n" in _text(node) else " "
            exports += [name for pattern in match.get("name", []) for name in _declared(pattern)]
            continue
        target = posixpath.normpath(f"{path}/../{_text(parts['path'])[1:-1]}")
        if node := parts.get("import"):
            edits[node.byte_range] = f'const {_bindings(node)} = await $load("{target}");'
            early.append(target)
        elif node := parts.get("late_import"):
            edits[node.byte_range] = f'$load("{target}")'
            late.append(target)
        else:
            edits[parts["worker"].byte_range] = f'"{address_of(target)}"'
    for node in module.children:
        if node.has_error or _changes_meaning(node, edits):
            raise ValueError(f"{path} can't be bundled, because of: {_text(node)[:100]}")
    body, done = b"", 0
    for (start, end), text in sorted(edits.items()):
        if start >= done:  # and not a comment within an import
            body, done = body + source[done:start] + text.encode(), end
    body = (body + source[done:]).strip()
    return f"async () => {{\n{body.decode()}\nreturn {{ {', '.join(exports)} }};\n}}", early, late


def _bindings(statement: Node) -> str:
    """Turn `import { a, b as c }` into `{a,b:c}`, and `import * as all` into `all`."""
    clause = statement.children[1]
    if clause.type == "string":
        return "{}"
    if [each.type for each in clause.named_children] == ["namespace_import"]:
        return _text(clause.children[0].children[-1])
    if [each.type for each in clause.named_children] != ["named_imports"]:
        raise ValueError(f"A default import can't be bundled: {_text(statement)}")
    names = (each for each in clause.children[0].children if each.type == "import_specifier")
    return "{" + ",".join(":".join(map(_text, each.named_children)) for each in names) + "}"


def _declared(pattern: Node) -> list[str]:
    """List the names that a declaration binds: `a` and `c` for `{ a, b: c = d }`."""
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        return [_text(pattern)]
    default = pattern.child_by_field_name("right")
    return [name for part in pattern.named_children if part != default for name in _declared(part)]


def _changes_meaning(node: Node, edits: Mapping[tuple[int, int], str]) -> bool:
    """Is it an export that is not a named constant, function or class?"""
    return node.type == "export_statement" and (
        node.children[0].byte_range not in edits or node.children[1].type == "default"
    )


def _text(node: Node) -> str:
    return (node.text or b"").decode()
