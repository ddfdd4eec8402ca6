#pragma once

#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

/// Changes one language's file, whether its keys are flat, nested or both. It lasts until the next `settle`.
class TextEditor {
public:
    TextEditor(Editing& editing, std::size_t language);

    /// Absent if the language has no such text.
    json::Value find(const std::string& key) const;
    /// A new text goes after `after` if they share an object, and otherwise last.
    json::Value set(const std::string& key, const std::string& text, json::Value after = {});
    void remove(const std::string& key);
    /// The keys must have the same number of parts.
    void rename(const std::string& from, const std::string& to);

private:
    void indexObjects(json::Value object, const std::string& prefix);

    const Texts& mTexts;
    const Origins::Language& mOrigins;
    JsonEditor& mEditor;
    bool mIsNested = true;
    /// By the start of a key, with its dot.
    std::map<std::string, json::Value> mObjects;
    std::map<std::string, json::Value> mChanged;
};

/// The dotted parts of a text's key.
std::vector<std::string> partsOf(std::string_view key);

} // namespace maeul::workshop
