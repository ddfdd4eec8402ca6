#pragma once

#include <maeul/content/field.hpp>
#include <maeul/content/pack.hpp>

namespace maeul::workshop {

struct Schema {
    /// Such as `roster.schema.json`.
    std::string fileName;
    /// The files that it is for, as a pattern from the pack's folder; empty for saves.
    std::string match;
    std::string text;
};

/// JSON Schemas (draft 7) of every kind of file. They accept what `check --strict` accepts of one file alone. Ids of
/// the pack are offered as examples, which editors complete, and are not demanded, since a schema would soon be stale.
std::vector<Schema> schemasOf(const Pack& pack);

/// The `json.schemas` setting of VS Code, for schemas in this folder of the pack.
std::string editorSettingsFor(std::span<const Schema> schemas, std::string_view folder);

} // namespace maeul::workshop
