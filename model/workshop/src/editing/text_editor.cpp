#include "text_editor.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/i18next.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/reader.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace maeul::workshop {

using json::Value;

TextEditor::TextEditor(Editing& editing, std::size_t language)
    : mEditing(editing), mTexts(editing.pack().texts), mOrigins(editing.loaded().origins.languages[language]) {
    for (const auto& [root, prefix] : mOrigins.files) {
        File& file = mFiles.emplace_back(File{prefix});
        indexObjects(file, editing.json(root).root(), {});
        file.isNested &= file.objects.size() > 1;
    }
}

void TextEditor::indexObjects(File& file, Value object, const std::string& start) {
    file.objects[start] = object;
    for (const Value member : object) {
        if (isComment(member.key()))
            continue;
        file.isNested &= !member.key().contains('.');
        if (member.is(json::Type::Object))
            indexObjects(file, member, concat(start, member.key(), '.'));
    }
}

TextEditor::File& TextEditor::fileFor(const std::string& key) {
    const auto likeness = [&](const File& file) {
        if (mFiles.size() == 1 || !key.starts_with(file.prefix))
            return std::ptrdiff_t(0);
        std::ptrdiff_t longest = 0;
        for (const auto& [start, object] : file.objects) {
            for (const Value member : key.starts_with(file.prefix + start) ? object : Value()) {
                const std::string other = concat(file.prefix, start, member.key());
                longest = std::max(longest, std::ranges::mismatch(key, other).in1 - key.begin());
            }
        }
        return longest + 1;
    };
    return *std::ranges::max_element(mFiles, {}, likeness);
}

Value TextEditor::find(const std::string& key) const {
    if (const auto changed = mChanged.find(key); changed != mChanged.end())
        return changed->second;
    const Value text = mOrigins[mTexts.find(key)];
    return text ? mEditing.json(text).now(text) : Value();
}

Value TextEditor::findToChange(const std::string& key) const {
    if (const Value text = mOrigins[mTexts.find(key)]; text && isGatheredPlural(text))
        throw Refusal(concat(inQuotes(key), " is written as one key for each plural form; change those in ",
                             text.document().path()));
    return find(key);
}

Value TextEditor::set(const std::string& key, const std::string& text, Value after) {
    if (const Value found = findToChange(key)) {
        mEditing.json(found).assign(found, text);
        return found;
    }
    auto& [prefix, isNested, objects] = fileFor(key);
    const std::string own = key.starts_with(prefix) ? key.substr(prefix.size()) : "";
    if (own.empty() || key.size() > limits::textKeyLength || isComment(own) || objects.contains(own + '.'))
        throw Refusal(concat(inQuotes(key), " cannot be the key of a text"));
    Value owner = objects[""];
    JsonEditor& editor = mEditing.json(owner);
    std::size_t rest = 0;
    for (std::size_t dot = own.find('.'); dot != std::string::npos; dot = own.find('.', dot + 1)) {
        const std::string start = own.substr(0, dot + 1);
        if (!objects.contains(start) && isNested && rest + 1 < start.size() && !find(prefix + own.substr(0, dot)))
            objects[start] = editor.add(owner, own.substr(rest, dot - rest), json::Tree::object());
        if (const auto object = objects.find(start); object != objects.end()) {
            owner = object->second;
            rest = dot + 1;
        }
    }
    return mChanged[key] = editor.add(owner, own.substr(rest), text, after.parent() == owner ? after : Value());
}

void TextEditor::remove(const std::string& key) {
    Value member = findToChange(key);
    if (!member)
        return;
    mChanged[key] = {};
    for (bool isLast = true; isLast && member.parent(); member = member.parent()) {
        mEditing.json(member).remove(member);
        for (File& file : member.is(json::Type::Object) ? std::span(mFiles) : std::span<File>())
            std::erase_if(file.objects, [&](const auto& entry) { return entry.second == member; });
        isLast = !member.parent().firstChild();
    }
}

void TextEditor::rename(const std::string& from, const std::string& to) {
    const Value text = findToChange(from);
    if (!text)
        return;
    const std::string& path = text.document().path();
    if (find(to))
        throw Refusal(concat(path, " has a text ", inQuotes(to), " already; delete it first"));
    std::vector<std::string> parts = splitAtDots(to.substr(std::min(to.size(), fileFor(from).prefix.size())));
    for (Value member = text; member.parent(); member = member.parent()) {
        const auto own = parts.end() - std::ssize(splitAtDots(member.key()));
        const std::string key = fmt::format("{}", fmt::join(own, parts.end(), "."));
        if (key != member.key() && member.parent()[key])
            throw Refusal(concat(path, " has texts under ", inQuotes(key), " already; delete them first"));
        if (key != member.key())
            mEditing.json(member).renameKey(member, key);
        parts.erase(own, parts.end());
    }
}

} // namespace maeul::workshop
