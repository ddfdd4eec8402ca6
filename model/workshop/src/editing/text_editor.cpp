#include "text_editor.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>

#include <fmt/ranges.h>

#include <ranges>

namespace maeul::workshop {

using json::Value;

std::vector<std::string> partsOf(std::string_view key) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(key, '.'))
        parts.emplace_back(part.begin(), part.end());
    return parts;
}

TextEditor::TextEditor(Editing& editing, std::size_t language)
    : mTexts(editing.pack().texts),
      mOrigins(editing.loaded().origins.languages[language]),
      mEditor(editing.json(mOrigins.root)) {
    indexObjects(mEditor.root(), {});
    mIsNested &= mObjects.size() > 1;
}

void TextEditor::indexObjects(Value object, const std::string& prefix) {
    mObjects[prefix] = object;
    for (const Value member : object) {
        if (isComment(member.key()))
            continue;
        mIsNested &= member.key().find('.') == std::string_view::npos;
        if (member.is(json::Type::Object))
            indexObjects(member, concat(prefix, member.key(), '.'));
    }
}

Value TextEditor::find(const std::string& key) const {
    if (const auto changed = mChanged.find(key); changed != mChanged.end())
        return changed->second;
    const Id<Text> id = mTexts.find(key);
    return id.index < mOrigins.texts.size() ? mEditor.now(mOrigins.texts[id.index]) : Value();
}

Value TextEditor::set(const std::string& key, const std::string& text, Value after) {
    if (const Value found = find(key)) {
        mEditor.assign(found, text);
        return found;
    }
    if (key.empty() || key.size() > limits::textKeyLength || isComment(key) || mObjects.contains(key + '.'))
        throw Refusal(concat(inQuotes(key), " cannot be the key of a text"));
    Value owner = mEditor.root();
    std::size_t rest = 0;
    for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1)) {
        const std::string prefix = key.substr(0, dot + 1);
        if (!mObjects.contains(prefix) && mIsNested && rest + 1 < prefix.size() && !find(key.substr(0, dot)))
            mObjects[prefix] = mEditor.add(owner, key.substr(rest, dot - rest), json::Tree::object());
        if (const auto object = mObjects.find(prefix); object != mObjects.end()) {
            owner = object->second;
            rest = dot + 1;
        }
    }
    return mChanged[key] = mEditor.add(owner, key.substr(rest), text, after.parent() == owner ? after : Value());
}

void TextEditor::remove(const std::string& key) {
    Value member = find(key);
    if (!member)
        return;
    mChanged[key] = {};
    for (bool isLast = true; isLast && member.parent(); member = member.parent()) {
        mEditor.remove(member);
        if (member.is(json::Type::Object))
            std::erase_if(mObjects, [&](const auto& entry) { return entry.second == member; });
        isLast = !member.parent().firstChild();
    }
}

void TextEditor::rename(const std::string& from, const std::string& to) {
    if (find(from) && find(to))
        throw Refusal(
            concat(mOrigins.root.document().path(), " has a text ", inQuotes(to), " already; delete it first"));
    std::vector<std::string> parts = partsOf(to);
    for (Value member = find(from); member.parent(); member = member.parent()) {
        const auto own = parts.end() - std::ssize(partsOf(member.key()));
        const std::string key = fmt::format("{}", fmt::join(own, parts.end(), "."));
        if (key != member.key() && member.parent()[key])
            throw Refusal(concat(mOrigins.root.document().path(), " has texts under ", inQuotes(key),
                                 " already; delete them first"));
        if (key != member.key())
            mEditor.renameKey(member, key);
        parts.erase(own, parts.end());
    }
}

} // namespace maeul::workshop
