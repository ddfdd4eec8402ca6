#include <maeul/workshop/schema.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/save/save.hpp>
#include <maeul/workshop/described_files.hpp>

#include <nlohmann/json.hpp>

#include <ranges>

namespace maeul::workshop {
namespace {

using Json = nlohmann::ordered_json;
using Kind = FieldType::Kind;

constexpr std::size_t mostExamples = 500;
constexpr auto commentKeys = "^[$_]";

Json idPattern() {
    return concat("^[A-Za-z0-9][A-Za-z0-9_-]{0,", limits::idLength - 1, "}$");
}

struct SchemaWriter {
    const Pack& pack;
    /// A save's null stands for any absent value that has no number for its default.
    bool isSave = false;

    Json textSchema(Spelling spelling) const {
        Json text{{"type", "string"}};
        if (spelling == Spelling::Id)
            text["pattern"] = idPattern();
        if (spelling == Spelling::KeyPattern)
            text["pattern"] = "\\{id\\}";
        if (spelling == Spelling::Path)
            text["pattern"] = R"(^(?![/\\]|(.*[/\\])?\.\.([/\\]|$))[^:]+$)";
        return text;
    }

    Json idSchema(std::span<const TableKind> targets, Spelling spelling) const {
        Json text = textSchema(spelling);
        for (const TableKind table : targets)
            for (std::uint32_t i = 0; i < std::min(mostExamples, pack.table(table).size()); ++i)
                text["examples"].push_back(pack.table(table).ids[i]);
        return text;
    }

    Json valueSchema(const Field& field) const {
        const auto number = [&](const char* type) {
            return Json{{"type", type}, {"minimum", field.rule.min}, {"maximum", field.rule.max}};
        };
        switch (field.type.kind) {
        case Kind::Flag: return {{"type", "boolean"}};
        case Kind::Whole: return number("integer");
        case Kind::Decimal: return number("number");
        case Kind::Choice: return {{"type", "string"}, {"enum", field.type.choices}};
        case Kind::Record: return recordSchema(*field.type.shape);
        case Kind::Any: return Json::object();
        case Kind::String:
        case Kind::Reference: break;
        }
        return idSchema(field.type.targets, field.rule.spelling);
    }

    Json fieldSchema(const Field& field) const {
        const FieldType& type = field.type;
        Json schema = valueSchema(field);
        for (const auto container : type.containers | std::views::reverse) {
            const bool holdsTexts = schema.value("type", "") == "string";
            if (container == FieldType::Container::List) {
                schema = {{"type", "array"}, {"items", schema}};
                if (holdsTexts && !isSave)
                    schema["uniqueItems"] = true;
                continue;
            }
            schema = {{"type", "object"}, {"additionalProperties", schema}};
            if (!isSave)
                schema["patternProperties"][commentKeys] = true;
            if (type.keyTarget)
                schema["propertyNames"] = idSchema(std::array{*type.keyTarget}, Spelling::Free);
        }
        const bool isNumber = type.kind == Kind::Whole || type.kind == Kind::Decimal;
        const bool takesNull =
            isSave ? !isNumber || !type.containers.empty() || field.fallback.starts_with("null") : !isNumber;
        if (field.rule.presence == Presence::Optional && takesNull && schema.contains("type")) {
            schema["type"] = Json::array({schema["type"], "null"});
            if (schema.contains("enum"))
                schema["enum"].push_back(nullptr);
        }
        if (!field.help.empty())
            schema["description"] = field.help;
        if (!field.fallback.empty())
            schema["default"] = Json::parse(field.fallback);
        return schema;
    }

    Json recordSchema(const Shape& shape) const {
        Json schema{{"type", "object"}};
        for (const Field& field : shape.fields) {
            schema["properties"][field.key] = fieldSchema(field);
            if (field.rule.presence == Presence::Required)
                schema["required"].push_back(field.key);
        }
        if (shape.otherKeys != OtherKeys::Ignore) {
            schema["patternProperties"][commentKeys] = true;
            schema["additionalProperties"] = false;
        }
        // Anything but an object satisfies every "required", so a null would match each alternative.
        for (const Field& field : shape.takesOneKey ? std::span(shape.fields) : std::span<const Field>())
            schema["oneOf"].push_back({{"type", "object"}, {"required", Json::array({field.key})}});
        if (shape.takesOneKey)
            schema["oneOf"].push_back({{"type", "null"}});
        return schema;
    }
};

Schema finished(std::string_view name, std::string match, const Json& body) {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", concat("Maeul: ", name)}};
    schema.update(body);
    return {concat(name, ".schema.json"), std::move(match), schema.dump(2) + '\n'};
}

} // namespace

std::vector<Schema> schemasOf(const Pack& pack) {
    std::vector<Schema> schemas;
    // A file in a game's own shape would fail a schema of ours.
    for (const DescribedFile& file : describedFiles(pack.settings))
        if (layoutsIn(file.isFolder ? file.path + '/' : file.path, pack.settings).empty())
            schemas.push_back(finished(file.name, concat(file.path, file.isFolder ? "/*.json" : ""),
                                       SchemaWriter{pack}.recordSchema(*file.shape)));
    const Json textOrMore{{"anyOf", Json::array({{{"type", "string"}}, {{"$ref", "#"}}})}};
    schemas.push_back(finished(
        "texts", pack.settings.paths.i18n + "/*.json",
        {{"type", "object"}, {"patternProperties", {{commentKeys, true}}}, {"additionalProperties", textOrMore}}));
    schemas.push_back(finished("save", {}, SchemaWriter{pack, true}.recordSchema(saveShape())));
    return schemas;
}

std::string editorSettingsFor(std::span<const Schema> schemas, std::string_view folder) {
    json::Tree list = json::Tree::array();
    for (const Schema& schema : schemas) {
        if (schema.match.empty())
            continue;
        json::Tree matches = json::Tree::array(), entry = json::Tree::object();
        matches.add('/' + schema.match);
        entry.add("fileMatch", std::move(matches));
        entry.add("url", concat("./", folder, '/', schema.fileName));
        list.add(std::move(entry));
    }
    json::Tree settings = json::Tree::object();
    settings.add("json.schemas", std::move(list));
    return settings.text();
}

} // namespace maeul::workshop
