#include <maeul/workshop/json_editor.hpp>

#include "reprinter.hpp"
#include "write_back.hpp"

#include <maeul/json/equality.hpp>

#include <algorithm>

namespace maeul::workshop {

using json::Tree;
using json::Type;
using json::Value;

void JsonEditor::touch(Value value) {
    for (; value && mTouched.insert(value.number()).second; value = value.parent()) {
    }
}

void JsonEditor::assign(Value value, const Tree& content) {
    json::Document holder({}, {"null"});
    holder.replace(holder.root(), content);
    assign(now(value), holder.root());
}

void JsonEditor::assign(Value value, Value content) {
    if (value.is(Type::Array) && content.is(Type::Array))
        return assignElements(value, content);
    if (value.is(Type::Object) && content.is(Type::Object)) {
        std::unordered_map<std::string_view, Value> unwanted;
        for (const Value member : value)
            unwanted.emplace(member.key(), member);
        Value previous = value;
        for (const Value member : content) {
            const auto found = unwanted.extract(member.key());
            previous = found ? found.mapped() : add(value, member.key(), Tree(member), previous);
            if (found)
                assign(previous, member);
        }
        for (const auto& [key, member] : unwanted)
            remove(member);
    } else if (!json::equal(value, content)) {
        mDocument.replace(value, Tree(content));
        mReplaced.insert(value.number());
        mLastAdded.erase(value.number());
        touch(value);
    }
}

void JsonEditor::assignElements(Value list, Value content) {
    std::vector<Value> old, next;
    std::ranges::copy(list, std::back_inserter(old));
    std::ranges::copy(content, std::back_inserter(next));
    const auto same = std::size_t(std::ranges::mismatch(old, next, json::equal).in1 - old.begin());
    while (old.size() > same && next.size() > same && json::equal(old.back(), next.back())) {
        old.pop_back();
        next.pop_back();
    }
    Value previous = same == 0 ? list : old[same - 1];
    for (std::size_t i = same; i < std::max(old.size(), next.size()); ++i) {
        if (i >= next.size())
            remove(old[i]);
        else if (i >= old.size())
            previous = add(list, {}, Tree(next[i]), previous);
        else
            assign(previous = old[i], next[i]);
    }
}

Value JsonEditor::add(Value container, std::string_view key, const Tree& content, Value after) {
    container = now(container);
    touch(container);
    if (after)
        return mDocument.add(container, key, content, now(after));
    Value& last = mLastAdded[container.number()];
    while (last && last.nextSibling())
        last = last.nextSibling();
    return last = mDocument.add(container, key, content, last);
}

void JsonEditor::remove(Value member) {
    member = now(member);
    touch(member.parent());
    mLastAdded.erase(member.parent().number());
    mDocument.detach(member);
}

void JsonEditor::renameKey(Value member, std::string_view key) {
    member = now(member);
    touch(member);
    mDocument.rename(member, key);
}

void JsonEditor::put(Value object, std::span<const std::string> keys, const Tree& content) {
    if (keys.empty())
        return assign(object, content);
    if (!now(object).is(Type::Object))
        assign(object, Tree::object());
    const Value member = now(object)[keys.front()];
    put(member ? member : add(object, keys.front(), Tree()), keys.subspan(1), content);
}

void JsonEditor::erase(Value object, std::span<const std::string> keys) {
    const Value member = now(object)[keys.front()];
    const bool heldSomething = bool(member.firstChild());
    if (member && keys.size() > 1)
        erase(member, keys.subspan(1));
    if (member && (keys.size() == 1 || (heldSomething && !member.firstChild())))
        remove(member);
}

std::vector<Splice> JsonEditor::splices() const {
    if (!mOriginal->source())
        return reprint({*mOriginal, mDocument, mReplaced, mTouched});
    JsonEditor written(mOriginal->source());
    if (!mTouched.empty())
        writeBack(root(), *mSettings, written);
    return written.splices();
}

std::string JsonEditor::text() const {
    return *FileEdit{.path = {}, .splices = splices()}.appliedTo(mOriginal->text());
}

} // namespace maeul::workshop
