#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/json/tree.hpp>

#include <functional>

/// Short ways to spell a Tree.
namespace maeul::json {

inline Tree objectOf(std::initializer_list<Tree::Member> members) {
    Tree object = Tree::object();
    // Callers often add one more.
    object.reserve(members.size() + 1);
    for (const auto& [key, value] : members)
        object.add(key, value);
    return object;
}

template <class Convert = std::identity>
Tree listOf(const auto& elements, Convert convert = {}) {
    Tree list = Tree::array();
    for (const auto& element : elements)
        list.add(std::invoke(convert, element));
    return list;
}

/// Null for an empty optional or a null pointer.
template <class Convert = std::identity>
Tree orNull(const auto& value, Convert convert = {}) {
    return value ? Tree(std::invoke(convert, *value)) : Tree();
}

} // namespace maeul::json
