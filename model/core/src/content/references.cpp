#include <maeul/content/references.hpp>

#include <algorithm>

namespace maeul {
namespace {

void collect(json::Value record, const Shape& shape, std::vector<Reference>& found);

void collect(json::Value value, const FieldType& type, std::size_t depth, std::vector<Reference>& found) {
    if (depth < type.containers.size()) {
        const bool isObject = type.containers[depth] == FieldType::Container::Object;
        for (const json::Value entry :
             value.is(isObject ? json::Type::Object : json::Type::Array) ? value : json::Value()) {
            if (isObject && type.keyTarget)
                found.push_back({entry, true, {&*type.keyTarget, 1}});
            collect(entry, type, depth + 1, found);
        }
    } else if (type.shape) {
        collect(value, *type.shape, found);
    } else if (type.kind == FieldType::Kind::Reference && value.is(json::Type::String)) {
        found.push_back({value, false, type.targets});
    }
}

void collect(json::Value record, const Shape& shape, std::vector<Reference>& found) {
    for (const json::Value member : record)
        if (const auto field = std::ranges::find(shape.fields, member.key(), &Field::key); field != shape.fields.end())
            collect(member, field->type, 0, found);
}

} // namespace

std::vector<Reference> referencesIn(json::Value record, const Shape& shape) {
    std::vector<Reference> found;
    collect(record, shape, found);
    return found;
}

} // namespace maeul
