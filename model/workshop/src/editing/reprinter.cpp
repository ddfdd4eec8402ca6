#include "reprinter.hpp"

#include "house_style.hpp"

#include <maeul/json/writer.hpp>

#include <utility>

namespace maeul::workshop {
namespace {

using json::Value;

constexpr std::size_t none = std::string_view::npos;

/// The original is copied from start to end; whatever is skipped or written on the way is a splice.
class Reprinter {
public:
    explicit Reprinter(const Revised& revised)
        : mRevised(revised), mText(revised.original.text()), mStyle(revised.original) {}

    std::vector<Splice> run() {
        const Value root = mRevised.original.root();
        copy(0, mStyle.beginOf(root));
        printValue(root);
        copy(mStyle.endOf(root), mText.size());
        flush(mText.size());
        return std::move(mSplices);
    }

private:
    /// A member of the original with what belongs to it: the gap before, and its comma and comment after.
    struct Slot {
        Value old;
        std::size_t lead;
        std::size_t comma;
        std::size_t end;
    };

    void write(std::string_view text) { mWritten += text; }

    void flush(std::size_t upTo) {
        if (const std::string_view skipped = mText.substr(mCopied, upTo - mCopied); skipped != mWritten)
            mSplices.push_back({mCopied, std::string(skipped), mWritten});
        mWritten.clear();
    }

    void copy(std::size_t from, std::size_t to) {
        if (from == to)
            return;
        flush(from);
        mCopied = to;
    }

    /// Past white space and comments; only those on the same line, if `staysOnLine`.
    std::size_t skipFiller(std::size_t at, bool staysOnLine) const {
        while (true) {
            at = mText.find_first_not_of(staysOnLine ? " \t" : " \t\r\n", at);
            if (mText.substr(at, 2) == "//")
                at = mText.find_first_of("\r\n", at);
            else if (mText.substr(at, 2) == "/*")
                at = mText.find("*/", at + 2) + 2;
            else
                return at;
        }
    }

    std::vector<Slot> slotsOf(Value container) const {
        std::vector<Slot> slots;
        auto lead = std::size_t(container.raw().data() - mText.data()) + 1;
        for (Value member = container.firstChild(); member; member = member.nextSibling()) {
            const std::size_t comma = member.nextSibling() ? skipFiller(mStyle.endOf(member), false) : none;
            const std::size_t end = comma == none ? mStyle.endOf(member) : comma + 1;
            const std::size_t lineEnd = skipFiller(end, true);
            slots.push_back({member, lead, comma, mText[lineEnd] == '\r' || mText[lineEnd] == '\n' ? lineEnd : end});
            lead = slots.back().end;
        }
        return slots;
    }

    std::string_view leadOf(const Slot& slot) const {
        return mText.substr(slot.lead, mStyle.beginOf(slot.old) - slot.lead);
    }

    /// The line break and indent of a gap, without its comments; or the blanks of one that stays on its line.
    static std::string_view layoutOf(std::string_view gap) {
        const std::size_t start = lastLineBreak(gap);
        gap.remove_prefix(start == none ? 0 : start);
        return gap.substr(0, gap.find_first_not_of(" \t\r\n"));
    }

    void printValue(Value old) {
        const Value value = mRevised.changed.at(old.number());
        const std::size_t end = mStyle.endOf(old), begin = end - old.raw().size();
        if (mRevised.replaced.contains(old.number()))
            write(mStyle.valueText(value, {}, value.isContainer() ? mStyle.indentOf(old) : ""));
        else if (!mRevised.touched.contains(old.number()) || !old.isContainer() ||
                 (!old.firstChild() && !value.firstChild()))
            copy(begin, end);
        else if (old.firstChild())
            printMembers(old, value);
        else
            printIntoEmpty(old, value);
    }

    void printIntoEmpty(Value old, Value value) {
        const std::string text = mStyle.valueText(value, old, mStyle.indentOf(old));
        const std::size_t close = mStyle.endOf(old) - 1, open = close + 1 - old.raw().size();
        // Comments in it stay, after the new members.
        const bool hasComment = old.raw().find('/') != none;
        copy(open, open + 1);
        write(std::string_view(text).substr(1, text.size() - 2));
        copy(hasComment ? open + 1 : close, close + 1);
    }

    void printMembers(Value old, Value container) {
        const std::vector<Slot> slots = slotsOf(old);
        copy(slots.front().lead - 1, slots.front().lead);
        auto slot = slots.begin();
        // The first of some members that were removed, whose place the next one takes.
        const Slot* vacated = nullptr;
        const auto skipRemoved = [&](Value kept) {
            for (; slot != slots.end() && !(kept && slot->old.number() == kept.number()); ++slot) {
                // Comments on lines of their own may be about its neighbours too.
                if (const std::size_t start = lastLineBreak(leadOf(*slot));
                    start != none && leadOf(*slot).find('/') != none) {
                    copy(slot->lead, slot->lead + start);
                    mEndsInComment = true;
                    vacated = &*slot;
                }
                vacated = vacated ? vacated : &*slot;
            }
        };
        for (Value member = container.firstChild(); member; member = member.nextSibling()) {
            const bool isFirst = member == container.firstChild();
            if (member.number() >= mRevised.original.size()) {
                const Slot& like = slot == slots.begin() ? *slot : slot[-1];
                const std::string_view own = layoutOf(leadOf(isFirst ? slots.front() : like));
                const bool isOnItsLine = lastLineBreak(own) != none;
                startMember(isFirst || isOnItsLine ? std::string(own) : betweenOf(old, container), like.old);
                write(mStyle.memberText(member, like.old, member.isContainer() ? mStyle.indentOf(like.old) : ""));
                write(member.nextSibling() ? "," : "");
                continue;
            }
            vacated = nullptr;
            skipRemoved(member);
            const bool staysOnLine = lastLineBreak(leadOf(*slot)) == none;
            if (staysOnLine && (vacated || mEndsInComment || isFirst != (slot == slots.begin()))) {
                const std::string_view inherited = layoutOf(leadOf(isFirst && !mEndsInComment ? slots.front()
                                                                   : vacated                  ? *vacated
                                                                                              : *slot));
                startMember(isFirst || lastLineBreak(inherited) != none ? std::string(inherited)
                                                                        : betweenOf(old, container),
                            slot->old);
                copy(skipBlanks(slot->lead), mStyle.beginOf(slot->old));
            } else {
                copy(slot->lead, mStyle.beginOf(slot->old));
            }
            printMember(*slot++, member);
        }
        vacated = nullptr;
        skipRemoved({});
        const std::size_t close = mStyle.endOf(old) - 1;
        const std::string_view tail = mText.substr(slots.back().end, close - slots.back().end);
        const bool isBare = !container.firstChild() && !mEndsInComment && tail.find('/') == none;
        if (lastLineBreak(tail) == none)
            startMember("", old);
        mEndsInComment = false;
        copy(isBare ? close : slots.back().end, close + 1);
    }

    std::size_t skipBlanks(std::size_t at) const { return mText.find_first_not_of(" \t", at); }

    std::string betweenOf(Value old, Value container) const {
        return mStyle.spacingOf(container, old, mStyle.indentOf(old)).between;
    }

    /// Nothing may follow a comment on its line.
    void startMember(const std::string& gap, Value near) {
        const bool needsLine = std::exchange(mEndsInComment, false) && lastLineBreak(gap) == none;
        write(needsLine ? mStyle.lineBefore(near) : gap);
    }

    void printMember(const Slot& slot, Value member) {
        const std::size_t begin = mStyle.beginOf(slot.old), end = mStyle.endOf(slot.old);
        const bool isRenamed = member.key() != slot.old.key();
        if (isRenamed)
            write(json::quoted(member.key()));
        copy(begin + (isRenamed ? slot.old.rawKey().size() : 0), end - slot.old.raw().size());
        mEndsInComment = false;
        printValue(slot.old);
        if (slot.comma == none) {
            write(member.nextSibling() ? "," : "");
            copy(end, slot.end);
        } else {
            copy(end, member.nextSibling() ? slot.comma + 1 : slot.comma);
            copy(slot.comma + 1, slot.end);
        }
        mEndsInComment = mText.substr(end, slot.end - end).find("//") != none;
    }

    const Revised& mRevised;
    std::string_view mText;
    HouseStyle mStyle;
    std::size_t mCopied = 0;
    std::string mWritten;
    bool mEndsInComment = false;
    std::vector<Splice> mSplices;
};

} // namespace

std::vector<Splice> reprint(const Revised& revised) {
    return Reprinter(revised).run();
}

} // namespace maeul::workshop
