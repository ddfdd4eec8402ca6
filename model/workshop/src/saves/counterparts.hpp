#pragma once

#include <maeul/json/document.hpp>

#include <ranges>
#include <unordered_map>

namespace maeul::workshop {

/// Finds the members of a list or object by the names that their like have in another: a key, or a record's `id`.
class Counterparts {
public:
    explicit Counterparts(json::Value container) : mContainer(container), mNext(container.firstChild()) {}

    static std::string_view nameOf(json::Value member) {
        return member.parent().is(json::Type::Object) ? member.key() : member["id"].string();
    }

    /// Two of one name are given in turn.
    json::Value named(std::string_view name) {
        // Mostly the order is the same, and no index is needed.
        if (!mIsIndexed && mNext && nameOf(mNext) == name)
            return takeNext();
        index();
        const auto found = mByName.find(name);
        if (found == mByName.end() || found->second.empty())
            return {};
        const json::Value member = found->second.back();
        found->second.pop_back();
        return member;
    }

    /// The first of this name, whether it was given before or not.
    json::Value peek(std::string_view name) {
        if (mFirstByName.empty())
            for (const json::Value member : mContainer)
                mFirstByName.emplace(nameOf(member), member);
        const auto found = mFirstByName.find(name);
        return found == mFirstByName.end() ? json::Value() : found->second;
    }

    json::Value at(std::size_t position) {
        if (mAll.empty())
            for (const json::Value member : mContainer)
                mAll.push_back(member);
        return position < mAll.size() ? mAll[position] : json::Value();
    }

private:
    json::Value takeNext() {
        const json::Value member = mNext;
        mNext = mNext.nextSibling();
        return member;
    }

    void index() {
        if (mIsIndexed)
            return;
        mIsIndexed = true;
        std::vector<json::Value> rest;
        while (mNext)
            rest.push_back(takeNext());
        for (const json::Value member : rest | std::views::reverse)
            mByName[nameOf(member)].push_back(member);
    }

    json::Value mContainer;
    json::Value mNext;
    bool mIsIndexed = false;
    std::unordered_map<std::string_view, std::vector<json::Value>> mByName;
    std::unordered_map<std::string_view, json::Value> mFirstByName;
    std::vector<json::Value> mAll;
};

} // namespace maeul::workshop
