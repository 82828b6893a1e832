"""The JSON Schema of a workflow's document, for editors, from the same models that validate it."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from compasso.base.json import JsonObject
from compasso.base.limits import MAX_NODES
from compasso.core.pace import Rate
from compasso.core.workflow.document import Settings
from compasso.core.workflow.fields import NODE_ID, Model
from compasso.core.workflow.node import Registry


class AsWritten(GenerateJsonSchema):
    """Leaves out titles, and the defaults that are held in another form than they are written in, except a rate."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        if isinstance(rate := schema.get("default"), Rate):
            return {**inner, "default": rate.written()}
        is_plain = schema["schema"]["type"] in ("bool", "int", "str", "literal")
        return {**inner, "default": schema["default"]} if is_plain and "default" in schema else inner

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def workflow_schema(registry: Registry) -> JsonObject:
    models: list[type[Model]] = [Settings, *registry.values()]
    refs, found = models_json_schema([(model, "validation") for model in models], schema_generator=AsWritten)
    definitions = found["$defs"]
    schema: JsonObject = definitions.pop(Settings.__name__)
    by_type = [
        {"if": {"properties": {"type": {"const": name}}, "required": ["type"]}, "then": refs[kind, "validation"]}
        for name, kind in registry.items()
    ]
    schema["properties"]["nodes"] = {
        "type": "object",
        "maxProperties": MAX_NODES,
        "propertyNames": {"pattern": f"^{NODE_ID.pattern}$"},
        "additionalProperties": {
            "type": "object",
            "required": ["type"],
            "properties": {"type": {"enum": list(registry)}},
            "allOf": by_type,
        },
    }
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **schema, "title": "Compasso workflow", "$defs": definitions}
