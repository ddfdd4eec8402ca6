#pragma once

#include <maeul/content/settings.hpp>
#include <maeul/json/pointer.hpp>
#include <maeul/json/tree.hpp>
#include <maeul/workshop/edit.hpp>

#include <unordered_map>
#include <unordered_set>

namespace maeul::workshop {

/// Changes a JSON file's values and gives the splices that do so. Every other byte stays, comments included, and
/// what is new is laid out like its neighbours. It takes Values of the original, and those that it gave out itself.
class JsonEditor {
public:
    /// The document must have parsed. A view needs the settings that it was made by, and its changes go to its source.
    explicit JsonEditor(json::DocumentPtr original, const Settings* settings = nullptr)
        : mOriginal(std::move(original)), mDocument(*mOriginal), mSettings(settings) {}
    JsonEditor(const JsonEditor&) = delete;
    JsonEditor& operator=(const JsonEditor&) = delete;

    /// These show the changes so far.
    json::Value root() const { return mDocument.root(); }
    json::Value now(json::Value value) const { return value ? mDocument.at(value.number()) : json::Value(); }

    /// Changes only the parts that mean something else, so assigning 1.5 to 1.50 does nothing.
    void assign(json::Value value, const json::Tree& content);
    /// Goes after `after`, or last without one; first if `after` is the container itself.
    json::Value add(json::Value container, std::string_view key, const json::Tree& content, json::Value after = {});
    void remove(json::Value member);
    void renameKey(json::Value member, std::string_view key);

    /// Assigns below an object, and makes the objects on the way that are absent or are something else.
    void put(json::Value object, std::span<const std::string> keys, const json::Tree& content);
    /// Also removes the objects on the way that it leaves empty.
    void erase(json::Value object, std::span<const std::string> keys);

    std::vector<Splice> splices() const;
    std::string text() const;

private:
    void assign(json::Value value, json::Value content);
    void assignElements(json::Value list, json::Value content);
    void touch(json::Value value);

    json::DocumentPtr mOriginal;
    json::Document mDocument;
    const Settings* mSettings;
    /// By number: values that were replaced whole, and those with any change at or below them.
    std::unordered_set<std::uint32_t> mReplaced;
    std::unordered_set<std::uint32_t> mTouched;
    /// By container, so that adding many members is linear.
    std::unordered_map<std::uint32_t, json::Value> mLastAdded;
};

} // namespace maeul::workshop
