"""The OpenAPI schema as a page, drawn here because the usual viewers load from another host."""

import json
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.web.templating import page

router = APIRouter(include_in_schema=False)

Schema = dict[str, Any]

LIMITS = {
    "minimum": "≥ {}",
    "maximum": "≤ {}",
    "exclusiveMinimum": "> {}",
    "exclusiveMaximum": "< {}",
    "minLength": "length ≥ {}",
    "maxLength": "length ≤ {}",
    "minItems": "length ≥ {}",
    "maxItems": "length ≤ {}",
}


class Term(NamedTuple):
    """A piece of a type's notation. A named shape is shown as a link to its fields."""

    text: str
    is_shape: bool = False


def notation(schema: Schema) -> list[Term]:
    """A JSON Schema in brief, as `[Seat] | null`."""
    match schema:
        case {"$ref": reference}:
            return [Term(reference.rpartition("/")[2], is_shape=True)]
        case {"const": value}:
            return [Term(json.dumps(value))]
        case {"enum": values}:
            return [Term(" | ".join(map(json.dumps, values)))]
        case {"anyOf": choices} | {"oneOf": choices}:
            return [term for choice in choices for term in (Term(" | "), *notation(choice))][1:]
        case {"type": "array", "items": items}:
            return [Term("["), *notation(items), Term("]"), *_limits(schema)]
        case {"type": "object", "additionalProperties": dict(values)} if values:
            return [Term("{string: "), *notation(values), Term("}")]
        case _:
            return [Term(schema.get("type", "any")), *_limits(schema)]


def _limits(schema: Schema) -> list[Term]:
    return [Term(", " + wording.format(f"{schema[key]:.15g}")) for key, wording in LIMITS.items() if key in schema]


def command_name(shape: Schema) -> str | None:
    name: str | None = shape.get("properties", {}).get("do", {}).get("const")
    return name


@router.get("/api/docs")
def api_docs(request: Request) -> Response:
    schema = request.app.openapi()
    shapes = schema.get("components", {}).get("schemas", {})
    return page(
        request,
        "lobby/api.html",
        info=schema["info"],
        routes=[
            (method, path, route) for path, methods in schema["paths"].items() for method, route in methods.items()
        ],
        commands=sorted((do, name, shape) for name, shape in shapes.items() if (do := command_name(shape))),
        shapes={name: shape for name, shape in shapes.items() if not command_name(shape)},
        notation=notation,
    )


@router.get("/docs")
async def docs() -> Response:
    return RedirectResponse("/api/docs", 308)
