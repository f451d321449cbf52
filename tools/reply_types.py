"""Prints the board's reply schemas as TypeScript.

python tools/reply_types.py > web/engine/replies.d.ts
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from heartless.board import _replies

HEADER = "// The replies, as tools/reply_types.py writes them from the schemas of the board's API."
SIMPLE = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}
OF_THE_SERVER_ALONE = {
    "ReadDeal",
    "ReadDeals",
    "MatchSeen",
    "ListedMatch",
    "UnreadMatch",
    "Nothing",
}


def type_of(schema: dict[str, Any] | bool) -> str:
    if isinstance(schema, bool):
        return "unknown"
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if schema.get("type") == "array":
        items = type_of(schema["items"])
        return f"({items})[]" if "|" in items else f"{items}[]"
    if schema.get("type") == "object":
        return f"Record<string, {type_of(schema.get('additionalProperties', True))}>"
    return (SIMPLE | {"null": "null"}).get(schema.get("type", ""), "unknown")


def declarations() -> str:
    models = [
        model
        for name, model in vars(_replies).items()
        if isinstance(model, type) and issubclass(model, BaseModel) and model is not BaseModel
        if name not in OF_THE_SERVER_ALONE and not name.startswith("_")
    ]
    schemas = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    lines = [HEADER]
    for name, schema in schemas.items():
        lines += ["", f"export type {name} = {{"]
        for key, member in schema["properties"].items():
            if "description" in member:
                lines.append(f"  /** {member['description']} */")
            mark = "" if key in schema.get("required", ()) else "?"
            lines.append(f"  {key}{mark}: {type_of(member)};")
        lines.append("};")
    return "\n".join(lines)


if __name__ == "__main__":
    print(declarations())
