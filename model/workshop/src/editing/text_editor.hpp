#pragma once

#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

/// Changes one language's files, whether their keys are flat, nested or both. Texts are as they are written there, so
/// i18next's stay i18next's. It lasts until the next `settle`.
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
    struct File {
        std::string prefix;
        bool isNested = true;
        /// By the start of a key, without the prefix and with its dot.
        std::map<std::string, json::Value> objects{};
    };

    static void indexObjects(File& file, json::Value object, const std::string& start);
    /// The file whose keys start most like this one.
    File& fileFor(const std::string& key);
    json::Value findToChange(const std::string& key) const;

    Editing& mEditing;
    const Texts& mTexts;
    const Origins::Language& mOrigins;
    std::vector<File> mFiles;
    std::map<std::string, json::Value> mChanged;
};

} // namespace maeul::workshop
