#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul {

static const Shape& shapeOf(std::type_identity<MigrationStep>) {
    constexpr Rule text{.presence = Presence::Required, .spelling = Spelling::Free};
    static const Shape shape{
        "step",
        {field<&MigrationStep::version>("version", "saves below this version take the step", {Presence::Required, 1}),
         field<&MigrationStep::change>("do", "add, rename, move, map or drop", {Presence::Required}),
         field<&MigrationStep::field>("field", "a JSON pointer into the save, with * for every member", text),
         field<&MigrationStep::to>("to", "the new key for rename; the new pointer for move",
                                   {.spelling = Spelling::Free}),
         field<&MigrationStep::value>("value", "what add gives a field that is absent"),
         // Read apart, since a value to map may start with _ or $.
         {"values",
          "the new value for each old one, for map",
          {},
          Codec<Entries<std::string, json::Tree>>::type(),
          nullptr},
         field<&MigrationStep::reason>("reason", "why, for the ledger; drop needs one", {.spelling = Spelling::Free})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<AliasTables>) {
    using OfTable = Codec<AliasTables::value_type>;
    static const Shape shape = [] {
        const auto read = [](Reader& reader, json::Value value, const Rule& rule, void* aliases) {
            constexpr auto names = namesOf(TableKind{});
            const auto table = std::size_t(std::ranges::find(names, value.key()) - names.begin());
            OfTable::read(reader, value, rule, (*static_cast<AliasTables*>(aliases))[table]);
        };
        Shape aliases{"aliases", {}};
        for (std::size_t i = 0; i < tableCount; ++i)
            if (!listKeyOf(TableKind(i)).empty())
                aliases.fields.push_back(
                    {nameOf(TableKind(i)), "the new id for each old one", {}, OfTable::type(), read});
        return aliases;
    }();
    return shape;
}

template <>
struct Codec<AliasTables> {
    static const Shape& shape() { return shapeOf(std::type_identity<AliasTables>{}); }
    static FieldType type() { return {.kind = FieldType::Kind::Record, .shape = &shape()}; }
    static bool read(Reader& reader, json::Value value, const Rule&, AliasTables& aliases) {
        return reader.record(value, shape(), &aliases);
    }
};

const Shape& shapeOf(std::type_identity<Migrations>) {
    static const Shape shape{"migrations",
                             {field<&Migrations::version>("version", "the version of the saves that this build writes",
                                                          {Presence::Required}),
                              field<&Migrations::steps>("steps", "the changes from older versions, in order"),
                              field<&Migrations::aliases>("aliases", "ids that were renamed, by table")}};
    return shape;
}

} // namespace maeul
