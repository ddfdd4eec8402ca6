#pragma once

#include <maeul/content/economy.hpp>
#include <maeul/content/field.hpp>
#include <maeul/content/migrations.hpp>
#include <maeul/content/settings.hpp>
#include <maeul/content/translations.hpp>

#include <type_traits>

namespace maeul {

/// A table's file: the list of records, and the keys beside it. For a table kept as a folder, one record.
const Shape& fileShapeOf(TableKind table);
const Shape& recordShapeOf(TableKind table);

/// The key of the list of records in a table's file; empty for a table that is a folder of records.
std::string_view listKeyOf(TableKind table);

const Shape& shapeOf(std::type_identity<Settings>);
const Shape& shapeOf(std::type_identity<Economy>);
const Shape& shapeOf(std::type_identity<Migrations>);
const Shape& shapeOf(std::type_identity<Translations>);
const Shape& shapeOf(std::type_identity<Layer>);
const Shape& shapeOf(std::type_identity<Strip>);
const Shape& shapeOf(std::type_identity<Sheet>);

} // namespace maeul
