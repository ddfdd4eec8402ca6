#pragma once

#include <maeul/content/codecs.hpp>
#include <maeul/village/rules.hpp>

namespace maeul {

template <>
struct Codec<village::Stop> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader& reader, json::Value value, const Rule&, village::Stop& stop) {
        if (!value.is(json::Type::Array) || std::ranges::distance(value) != 2) {
            reader.report(codes::wrongType, value.location(),
                          R"(an entry of a schedule is a minute and a place, such as [480, "square"])");
            return false;
        }
        const json::Value minute = value.firstChild();
        const bool hasMinute = Codec<int>::read(reader, minute, {.max = village::lastMinute}, stop.minute);
        return Codec<std::string>::read(reader, minute.nextSibling(), {}, stop.place) && hasMinute;
    }
};

} // namespace maeul
