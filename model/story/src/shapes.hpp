#pragma once

#include "codecs.hpp"

#include <maeul/story/script.hpp>

namespace maeul::story {

/// For a schema, these have the keys of every kind. `shapeFor` has only those of the kind that is written.
const Shape& shapeOf(std::type_identity<Test>);
const Shape& shapeOf(std::type_identity<Condition>);
const Shape& shapeOf(std::type_identity<Trigger>);
const Shape& shapeOf(std::type_identity<Action>);
const Shape& shapeOf(std::type_identity<TrackMove>);
const Shape* shapeFor(json::Value value, Test& test, Reader& reader);
const Shape* shapeFor(json::Value value, Condition& condition, Reader& reader);
const Shape* shapeFor(json::Value value, Trigger& trigger, Reader& reader);
const Shape* shapeFor(json::Value value, Action& action, Reader& reader);

const Shape& shapeOf(std::type_identity<Fight>);

/// `field` for a member that `Record` inherits.
template <class Record, auto pointer>
Field inherited(std::string_view key, std::string_view help, Rule rule = {}) {
    Field described = field<pointer>(key, help, rule);
    described.read = [](Reader& reader, json::Value value, const Rule& own, void* record) {
        auto& member = static_cast<Record*>(record)->*pointer;
        Codec<std::remove_reference_t<decltype(member)>>::read(reader, value, own, member);
    };
    return described;
}

template <class Record>
std::vector<Field> trackFields() {
    return {inherited<Record, &TrackMove::track>("track", "a track of the sheet", text(40, needed)),
            inherited<Record, &TrackMove::by>("by", "how far it moves", {needed, -10, 10}),
            inherited<Record, &TrackMove::upTo>("upTo", "where it stops", {.min = -1000, .max = 1000})};
}

template <auto pointer>
Field conditionsField() {
    return field<pointer>("if", "conditions that must all hold");
}

template <auto pointer>
Field idField() {
    return field<pointer>("id", "its id", text(40, needed));
}

/// All the keys of some kinds, of which none is required.
Shape unionOf(std::string_view noun, std::span<const Shape> kinds);

} // namespace maeul::story
