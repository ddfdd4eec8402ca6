#include "save_writer.hpp"

namespace maeul {
namespace {

using Kind = FieldType::Kind;
using Container = FieldType::Container;

struct Describer {
    static FieldType typeOf(std::int64_t, const SaveRule&) { return {Kind::Whole}; }
    static FieldType typeOf(bool, const SaveRule&) { return {Kind::Flag}; }

    static FieldType typeOf(Status status, const SaveRule&) {
        const auto names = namesOf(status);
        return {.kind = Kind::Choice, .choices = {names.begin(), names.end()}};
    }

    static FieldType typeOf(const std::string&, const SaveRule& rule) {
        FieldType type{rule.tables.front() ? Kind::Reference : Kind::String};
        for (const auto table : rule.tables)
            if (table)
                type.targets.push_back(*table);
        return type;
    }

    static FieldType typeOf(const Stock&, const SaveRule& rule) {
        return {.kind = Kind::Whole, .containers = {Container::Object}, .keyTarget = rule.tables.front()};
    }

    template <class Inner>
    static FieldType typeOf(const std::optional<Inner>&, const SaveRule& rule) {
        return typeOf(Inner(), rule);
    }

    template <class Element>
    static FieldType typeOf(const std::vector<Element>&, const SaveRule& rule) {
        FieldType list = typeOf(Element(), rule);
        list.containers = {Container::List};
        return list;
    }

    template <SaveRecord Record>
    static FieldType typeOf(const Record&, const SaveRule&) {
        static const Shape shape = [] {
            const Record blank;
            Shape described{"save", {}, OtherKeys::Ignore};
            auto field = [&](std::string_view key, const auto& member, const SaveRule& rule) {
                const Presence presence = rule.isRequired ? Presence::Required : Presence::Optional;
                described.fields.push_back({key,
                                            {},
                                            {presence, rule.min, rule.max, Spelling::Free},
                                            typeOf(member, rule),
                                            nullptr,
                                            rule.isRequired ? "" : textOf(member)});
            };
            forEachField(blank, field);
            return described;
        }();
        return {.kind = Kind::Record, .shape = &shape};
    }

    static std::string textOf(const auto& member) {
        SaveWriter writer;
        writer.write(member);
        return writer.out.finish();
    }
};

} // namespace

const Shape& saveShape() {
    static const Shape& shape = *Describer::typeOf(Save(), {}).shape;
    return shape;
}

} // namespace maeul
