// Prints a JSON Schema for each file or folder that `maeul check --no-pictures` reads, by its path in a pack.
// `schemas save` prints that of a save instead.

#include <maeul/content/shapes.hpp>
#include <maeul/save/save.hpp>

#include <nlohmann/json.hpp>

#include <iostream>
#include <ranges>

namespace {

using namespace maeul;
using Json = nlohmann::json;
using Kind = FieldType::Kind;

Json schemaOf(const Shape& shape);

Json valueSchemaOf(const Field& field) {
    const auto number = [&](const char* type) {
        return Json{{"type", type}, {"minimum", field.rule.min}, {"maximum", field.rule.max}};
    };
    switch (field.type.kind) {
    case Kind::Flag: return {{"type", "boolean"}};
    case Kind::Whole: return number("integer");
    case Kind::Decimal: return number("number");
    case Kind::Choice: return {{"enum", field.type.choices}};
    case Kind::Record: return schemaOf(*field.type.shape);
    case Kind::Any: return Json::object();
    case Kind::String:
    case Kind::Reference: break;
    }
    Json text{{"type", "string"}};
    if (field.rule.spelling == Spelling::Id)
        text["pattern"] = "^[A-Za-z0-9_-]+$";
    return text;
}

Json schemaOf(const Field& field) {
    Json schema = valueSchemaOf(field);
    for (const auto container : field.type.containers | std::views::reverse)
        schema = container == FieldType::Container::List ? Json{{"type", "array"}, {"items", schema}}
                                                         : Json{{"type", "object"}, {"additionalProperties", schema}};
    if (field.fallback.starts_with("null"))
        schema["nullable"] = true;
    return schema;
}

Json schemaOf(const Shape& shape) {
    Json schema{{"type", "object"}, {"additionalProperties", shape.otherKeys == OtherKeys::Ignore}};
    for (const Field& field : shape.fields) {
        schema["properties"][field.key] = schemaOf(field);
        if (field.rule.presence == Presence::Required)
            schema["required"].push_back(field.key);
    }
    return schema;
}

} // namespace

int main(int count, char** arguments) {
    if (count == 2 && arguments[1] == std::string_view("save")) {
        std::cout << Json{{"save", schemaOf(saveShape())}} << '\n';
        return 0;
    }
    const Paths paths;
    Json schemas;
    for (std::size_t i = 0; i < tableCount; ++i)
        if (const auto table = TableKind(i); table != TableKind::Sheets)
            schemas[paths.of(table)] = schemaOf(fileShapeOf(table));
    schemas[paths.i18n] = {{"type", "object"}, {"additionalProperties", {{"type", "string"}}}};
    std::cout << schemas << '\n';
}
