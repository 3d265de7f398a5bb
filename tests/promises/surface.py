"""Lists all that is public, a line each. `python -m tests.promises.surface` prints it."""

import dataclasses
import inspect
from types import SimpleNamespace

import typer

import faceup
from faceup.cli import app_for
from faceup.site.config import Config
from faceup.site.services import site as services
from faceup.web.app import create_app
from faceup.web.routes import pages

# Any other query parameter gets a line of its own, so that adding one changes no pinned line.
FIRST_QUERIES = {"format", "game", "limit", "move", "offset", "unfinished"}


def library():
    for name in faceup.__all__:
        thing = getattr(faceup, name)
        if dataclasses.is_dataclass(thing):
            fields = dataclasses.fields(thing)
            yield f"class {name}({', '.join(field.name for field in fields if not field.kw_only)})"
            yield from (f"field {name}.{field.name}" for field in fields if field.kw_only)
            yield from (
                f"method {name}.{key}"
                for key, value in inspect.getmembers(thing)
                if inspect.isfunction(value) and not key.startswith("_")
            )
            yield from (
                f"property {name}.{key}"
                for key, value in inspect.getmembers(thing)
                if isinstance(value, property)
            )
        elif inspect.isclass(thing):
            yield f"class {name}({thing.__bases__[-1].__name__})"
        else:
            for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
                given = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
                yield f"def {name} {given} {parameter.replace(annotation=parameter.empty)}"


def commands(command, path="faceup"):
    for parameter in command.params:
        variable = f" ${parameter.envvar}" if parameter.envvar else ""
        yield f"{path} {parameter.opts[0]}{variable}{' required' if parameter.required else ''}"
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")


def kind(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema or "enum" in schema:
        return "|".join(schema.get("enum") or map(kind, schema["anyOf"]))
    return f"[{kind(schema['items'])}]" if "items" in schema else schema["type"]


def content(message):
    return " ".join(kind(form["schema"]) for form in message.get("content", {}).values())


def routes():
    described = create_app(services.Site(SimpleNamespace(), Config())).openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            names = [p["name"] for p in route.get("parameters", []) if p["in"] == "query"]
            query = [f"?{name}" for name in names if name in FIRST_QUERIES]
            yield from (f"{method.upper()} {path} ?{n}" for n in names if n not in FIRST_QUERIES)
            asks = [method.upper(), path, *query, content(route.get("requestBody", {}))]
            yield f"{' '.join(asks).strip()} -> {content(route['responses']['200'])}"
    for name, schema in described["components"]["schemas"].items():
        for key, value in schema["properties"].items():
            optional = "" if key in schema.get("required", ()) else "?"
            yield f"json {name}.{key}{optional}: {kind(value)}"
    yield from (f"page {route.path}" for route in pages.router.routes)


def settings():
    return (f"setting FACEUP_{name.upper()}" for name in Config.model_fields)


def surface():
    return sorted(
        [*library(), *commands(typer.main.get_command(app_for())), *routes(), *settings()]
    )


if __name__ == "__main__":
    print(*surface(), sep="\n")
