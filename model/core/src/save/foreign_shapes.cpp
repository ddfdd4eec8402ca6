#include "foreign_shapes.hpp"

#include <maeul/base/fixed.hpp>
#include <maeul/save/save.hpp>

#include <algorithm>

namespace maeul {
namespace {

using json::Type;
using json::Value;
using Kind = FieldType::Kind;

bool fitsRecord(Value value, const Shape& shape, Fit fit) {
    bool hasOneOfOurs = !value.firstChild();
    for (const Field& field : shape.fields) {
        const Value member = value[field.key];
        hasOneOfOurs |= bool(member);
        if (member ? !fits(member, field, fit) : field.rule.presence == Presence::Required)
            return false;
    }
    return value.is(Type::Object) && hasOneOfOurs;
}

bool fitsOne(Value value, const Field& field, Fit fit) {
    switch (field.type.kind) {
    case Kind::Record: return fitsRecord(value, *field.type.shape, fit);
    case Kind::Flag: return value.is(Type::Boolean);
    case Kind::Choice: return std::ranges::contains(field.type.choices, value.string());
    case Kind::Whole: break;
    default: return value.is(Type::String);
    }
    const auto whole = fit == Fit::Exact && value.is(Type::Number) ? parseWhole(value.raw()) : std::nullopt;
    return fit == Fit::Loose ? !value.isContainer() && !value.is(Type::Boolean)
                             : whole >= field.rule.min && whole <= field.rule.max;
}

} // namespace

bool fits(Value value, const Field& field, Fit fit) {
    const FieldType& type = field.type;
    if (value.is(Type::Null) &&
        (type.kind != Kind::Whole || !type.containers.empty() || field.fallback.starts_with("null")))
        return field.rule.presence == Presence::Optional;
    if (type.containers.empty())
        return fitsOne(value, field, fit);
    return value.is(type.containers.front() == FieldType::Container::List ? Type::Array : Type::Object) &&
           std::ranges::all_of(value, [&](Value entry) { return fitsOne(entry, field, fit); });
}

Shape stateShape(const Migrations& migrations) {
    Shape shape = saveShape();
    shape.fields.back().key = migrations.villagersPath.back();
    if (!migrations.isOurLayout())
        std::erase_if(shape.fields, [](const Field& field) { return field.key == "version" || field.key == "format"; });
    return shape;
}

const Shape& villagerShape() {
    return *saveShape().fields.back().type.shape;
}

} // namespace maeul
