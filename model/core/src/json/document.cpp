#include <maeul/json/document.hpp>

#include "parser.hpp"

#include <maeul/base/words.hpp>
#include <maeul/json/pointer.hpp>

#include <mutex>

namespace maeul::json {

Document::Document(std::string path, FileContent content) : mPath(std::move(path)), mIsMissing(content.isMissing()) {
    mText = std::move(content.bytes);
    if (content.problem)
        mProblems.push_back(std::move(*content.problem));
    else
        Parser(*this).run();
}

Location Document::locate(std::size_t offset) const {
    constexpr std::size_t milestoneGap = 512;
    const auto advanced = [this](Position position, std::size_t from, std::size_t to) {
        for (std::size_t i = std::max(from, byteOrderMarkSize(mText)); i < to; ++i) {
            if (mText[i] == '\n' || (mText[i] == '\r' && mText[i + 1] != '\n'))
                position = {position.line + 1, 1};
            else if ((static_cast<unsigned char>(mText[i]) & 0xC0) != 0x80)
                ++position.column;
        }
        return position;
    };
    offset = std::min(offset, mText.size());
    const std::size_t milestone = offset / milestoneGap;
    // Checks run on several threads. Few values are ever located, so one lock serves every Document.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (mMilestones.empty())
        mMilestones.emplace_back();
    for (std::size_t next = mMilestones.size(); next <= milestone; ++next)
        mMilestones.push_back(advanced(mMilestones.back(), (next - 1) * milestoneGap, next * milestoneGap));
    const Position position = advanced(mMilestones[milestone], milestone * milestoneGap, offset);
    return {mPath, position.line, position.column};
}

std::string_view Value::rawKey() const {
    const Document::Span& span = mDocument->mNodes[mIndex].key;
    return {mDocument->mText.data() + span.begin, span.end - span.begin};
}

Value Value::operator[](std::string_view wantedKey) const {
    if (is(Type::Object))
        for (const Value member : *this)
            if (member.key() == wantedKey)
                return member;
    return {};
}

Value Value::nearest(std::string_view wantedKey) const {
    const Value member = (*this)[wantedKey];
    return member ? member : *this;
}

std::string Value::pointer() const {
    const Value owner = parent();
    if (!owner)
        return {};
    std::string path = owner.pointer();
    appendToPointer(path, owner.is(Type::Array) ? std::to_string(mDocument->mNodes[mIndex].indexInParent) : key());
    return path;
}

Value Value::inSource() const {
    if (!mDocument || !mDocument->mSource)
        return *this;
    const auto standIn = mDocument->mStandIns.find(mIndex);
    const std::uint32_t number = standIn == mDocument->mStandIns.end() ? mIndex : standIn->second;
    return number < mDocument->mSource->size() ? mDocument->mSource->at(number) : *this;
}

Location Value::locationAt(std::size_t offset) const {
    Location location = mDocument->locate(offset);
    Value written = *this;
    while (mDocument->mSource && written.inSource() == written)
        written = written.parent();
    location.pointer = written.inSource().pointer();
    if (mDocument->mSource)
        location.pointerInView = pointer();
    return location;
}

Location Value::location() const {
    return locationAt(mDocument->mNodes[mIndex].value.begin);
}

Location Value::keyLocation() const {
    const Document::Node& node = mDocument->mNodes[mIndex];
    return locationAt((node.key.end != 0 ? node.key : node.value).begin);
}

std::string describe(Value value) {
    constexpr std::size_t longestNumber = 30;
    switch (value.type()) {
    case Type::String: return "the text " + inQuotes(value.string());
    case Type::Array: return "a list";
    case Type::Object: return "an object";
    default: return value.raw().size() > longestNumber ? "a very long number" : std::string(value.raw());
    }
}

} // namespace maeul::json
