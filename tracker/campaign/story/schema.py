"""Widens the JSON Schema of scenario files to fit campaign files too."""

from tracker.campaign.story.file import StoryFile
from tracker.campaign.story.overlays import INSERTIONS
from tracker.scenario.schema import Schema, schema_of

_SHORT_FORMS = ("StoryValue", "Faction", "StoryHolding", "ChapterEnding", "Ending")
_ANY_FILE = {"$ref": "#"}


def with_campaign_files(schema: Schema) -> Schema:
    own = schema_of(StoryFile)
    keys, definitions = own["properties"] | schema["properties"], own["$defs"] | schema["$defs"]
    for name in _SHORT_FORMS:
        definitions[name] = {"anyOf": [definitions[name], {"type": ["string", "number", "boolean"]}]}
    for overlay in (keys["battle"], keys["post-game"], definitions["Chapter"]["properties"]["battle"]):
        overlay |= _ANY_FILE
    keys["values"]["additionalProperties"]["anyOf"].append({"$ref": "#/$defs/StoryValue"})
    steps = {"type": "object", "additionalProperties": {"$ref": "#/$defs/Block"}}
    keys |= {key: steps | {"description": description} for key, description in INSERTIONS.items()}
    description = "A scenario, a system, a part of one, or a campaign file."
    return schema | {"properties": keys, "$defs": definitions, "description": description}
