"""Print a crate's public API from rustdoc's JSON, one promise a line.

A compatible release prints every line that an earlier one did.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

Item = dict[str, Any]


def spelled(node: Any) -> Any:
    """A type or signature without what callers cannot see: ids, module paths, parameter names."""
    if isinstance(node, list):
        return [spelled(child) for child in node]
    if not isinstance(node, dict):
        return node
    result = {key: spelled(value) for key, value in node.items() if key not in ("id", "has_body") and value}
    if "path" in result:
        result["path"] = result["path"].rsplit("::", 1)[-1]
    if "is_c_variadic" in node:
        result["inputs"] = [spelled(kind) for _, kind in node["inputs"]]
    return result


class Crate:
    def __init__(self, document: Item) -> None:
        self.index: dict[str, Item] = document["index"]

    def items(self, ids: list[int | None]) -> list[Item]:
        return [self.index[str(number)] for number in ids if str(number) in self.index]

    def names_of(self, kind: Item) -> Iterator[Item]:
        """A type, and each type that it is an alias of."""
        yield kind
        for item in self.items([kind.get("resolved_path", {}).get("id")]):
            if "type_alias" in item["inner"]:
                yield from self.names_of(item["inner"]["type_alias"]["type"])

    def promises(self, item: Item, path: str) -> Iterator[str]:
        ((kind, body),) = item["inner"].items()
        if kind == "module":
            for child in self.items(body["items"]):
                yield from self.promises(child, f"{path}::{child['name']}" if child["name"] else path)
        elif kind == "use":
            for target in self.items([body["id"]]):
                yield from self.promises(target, path if body["is_glob"] else f"{path}::{body['name']}")
        elif kind in ("struct", "enum", "union"):
            yield from self.type_promises(item, body, path)
        elif kind == "constant":
            # Version numbers follow the pinned headers.
            value = None if path.endswith("_EXTENSION_VERSION") else body["const"]["value"] or body["const"]["expr"]
            yield from (f"{path}: {spelled(name)} = {value}" for name in self.names_of(body["type"]))
        elif kind == "assoc_const":
            yield f"{path}: {spelled(body['type'])}"
        elif kind in ("trait", "macro"):
            yield f"{path}: {kind}"
        elif kind == "function":
            if body["header"]["is_const"]:
                yield f"{path}: const"
            yield f"{path}: {spelled({**body, 'header': {**body['header'], 'is_const': False}})}"
        else:
            yield f"{path}: {kind} {spelled(body)}"

    def type_promises(self, item: Item, body: Item, path: str) -> Iterator[str]:
        yield f"{path}: {[a for a in item['attrs'] if isinstance(a, dict) and 'repr' in a]}"
        if "variants" in body:
            variants = self.items(body["variants"])
            members = [self.variant(variant) for variant in variants]
            for variant in variants:
                yield from (f"{path}::{variant['name']}: {field}" for field in self.variant_fields(variant))
            can_grow = "non_exhaustive" in item["attrs"]
        else:
            kind = body.get("kind", {"union": body})
            members = self.fields(kind)
            can_grow = "non_exhaustive" in item["attrs"] or "'has_stripped_fields': True" in str(kind)
        if not can_grow:
            yield f"{path}: has exactly {len(members)} members"
        yield from (f"{path}: {member}" for member in members)

        for block in (block["inner"]["impl"] for block in self.items(body["impls"])):
            if not block["trait"]:
                for member in self.items(block["items"]):
                    yield from self.promises(member, f"{path}::{member['name']}")
            elif not block["blanket_impl"] and not block["is_negative"]:
                yield f"{path}: impl {spelled(block['trait'])} for {spelled(block['for'])}"

    def fields(self, kind: Any) -> list[str]:
        if not isinstance(kind, dict):
            return []
        (body,) = kind.values()
        fields = self.items(body if isinstance(body, list) else body["fields"])
        return [f"field {n} {field['name']} {spelled(field['inner'])}" for n, field in enumerate(fields)]

    def variant_fields(self, item: Item) -> list[str]:
        return self.fields(item["inner"]["variant"]["kind"])

    def variant(self, item: Item) -> str:
        discriminant = item["inner"]["variant"]["discriminant"]
        count = "growing" if "non_exhaustive" in item["attrs"] else len(self.variant_fields(item))
        return f"variant {item['name']} with {count} fields = {discriminant and discriminant['value']}"


def main() -> None:
    document = json.load(sys.stdin)
    crate = Crate(document)
    (root,) = crate.items([document["root"]])
    print("\n".join(sorted(set(crate.promises(root, root["name"])))))


if __name__ == "__main__":
    main()
