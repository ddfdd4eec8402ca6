#include "reprinter.hpp"

#include "house_style.hpp"

#include <maeul/json/writer.hpp>

#include <algorithm>
#include <functional>

namespace maeul::workshop {
namespace {

using json::Value;

constexpr std::size_t nowhere = std::string_view::npos;

bool hasComment(std::string_view gap) {
    return gap.find('/') != nowhere;
}

/// The line break and indent of a gap, without its comments; or the blanks of one that stays on its line.
std::string_view layoutOf(std::string_view gap) {
    const std::size_t start = lastLineBreak(gap);
    gap.remove_prefix(start == nowhere ? 0 : start);
    return gap.substr(0, gap.find('/'));
}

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
        std::string_view lead;
        std::size_t comma;
        std::size_t end;

        bool startsLine() const { return lastLineBreak(lead) != nowhere; }
    };

    std::size_t offsetOf(std::string_view part) const { return std::size_t(part.data() - mText.data()); }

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

    /// Past the comments that end this line, if nothing else follows on it. They are about what they follow.
    std::size_t pastRemark(std::size_t at) const {
        const std::size_t end = skipFiller(mText, at, " \t");
        return mText[end] == '\r' || mText[end] == '\n' ? end : at;
    }

    void copyRemark(std::size_t from, std::size_t to) {
        copy(from, to);
        mEndsInComment = hasComment(mText.substr(from, to - from));
    }

    std::vector<Slot> slotsOf(Value container, std::size_t lead) const {
        std::vector<Slot> slots;
        for (Value member = container.firstChild(); member; member = member.nextSibling()) {
            const std::size_t end = mStyle.endOf(member);
            const std::size_t comma = member.nextSibling() ? skipFiller(mText, end, " \t\r\n") : nowhere;
            slots.push_back({member, mText.substr(lead, mStyle.beginOf(member) - lead), comma,
                             pastRemark(comma == nowhere ? end : comma + 1)});
            lead = slots.back().end;
        }
        return slots;
    }

    void printValue(Value old) {
        const Value value = mRevised.changed.at(old.number());
        if (mRevised.replaced.contains(old.number()))
            write(mStyle.valueText(value, {}, value.isContainer() ? mStyle.indentOf(old) : ""));
        else if (!mRevised.touched.contains(old.number()) || !old.isContainer() ||
                 (!old.firstChild() && !value.firstChild()))
            copy(offsetOf(old.raw()), mStyle.endOf(old));
        else if (old.firstChild())
            printMembers(old, value);
        else
            printIntoEmpty(old, value);
    }

    void printIntoEmpty(Value old, Value value) {
        const std::string text = mStyle.valueText(value, old, mStyle.indentOf(old));
        const std::size_t open = offsetOf(old.raw()), close = mStyle.endOf(old) - 1;
        copy(open, open + 1);
        write(std::string_view(text).substr(1, text.size() - 2));
        // Comments in it stay, after the new members.
        copy(hasComment(old.raw()) ? open + 1 : close, close + 1);
    }

    void printMembers(Value old, Value container) {
        const std::size_t open = offsetOf(old.raw());
        const std::vector<Slot> slots = slotsOf(old, pastRemark(open + 1));
        const std::string_view indent = mStyle.indentOf(old);
        const std::string between = mStyle.spacingOf(container, old, indent).between;
        // The gap before a member that is new, or that follows another than it did.
        const auto writeGap = [&](Value member, const Slot& like) {
            const std::string_view gap = member == container.firstChild() ? layoutOf(slots.front().lead)
                                         : like.startsLine()              ? layoutOf(like.lead)
                                                                          : between;
            write(mEndsInComment && lastLineBreak(gap) == nowhere ? mStyle.lineBefore(like.old) : gap);
        };

        copyRemark(open, offsetOf(slots.front().lead));
        auto next = slots.begin();
        for (Value member = container.firstChild(); member; member = member.nextSibling()) {
            if (member.number() >= mRevised.original.size()) {
                const Slot& like = next == slots.begin() ? *next : next[-1];
                writeGap(member, like);
                write(mStyle.memberText(member, like.old, like.startsLine() ? mStyle.indentOf(like.old) : indent));
                write(member.nextSibling() ? "," : "");
                mEndsInComment = false;
                continue;
            }
            const auto slot =
                std::find_if(next, slots.end(), [&](const Slot& one) { return one.old.number() == member.number(); });
            skipRemoved({next, slot});
            std::size_t lead = offsetOf(slot->lead);
            const bool hasMoved = slot != next || (member == container.firstChild()) != (slot == slots.begin());
            if (!slot->startsLine() && (hasMoved || mEndsInComment)) {
                // It takes the place of a removed member that started the line.
                writeGap(member, *std::find_if(next, slot, std::mem_fn(&Slot::startsLine)));
                lead = mText.find_first_not_of(" \t", lead);
            }
            copy(lead, mStyle.beginOf(slot->old));
            printMember(*slot, member);
            next = slot + 1;
        }
        skipRemoved({next, slots.end()});
        printClosing(old, slots.back().end, !container.firstChild());
    }

    /// Comments on lines of their own stay, since they may be about the neighbours too.
    void skipRemoved(std::span<const Slot> removed) {
        for (const Slot& slot : removed)
            if (slot.startsLine() && hasComment(slot.lead.substr(0, lastLineBreak(slot.lead))))
                copyRemark(offsetOf(slot.lead), offsetOf(slot.lead) + lastLineBreak(slot.lead));
    }

    void printMember(const Slot& slot, Value member) {
        const std::size_t begin = mStyle.beginOf(slot.old), end = mStyle.endOf(slot.old);
        const bool isRenamed = member.key() != slot.old.key();
        if (isRenamed)
            write(json::quoted(member.key()));
        copy(begin + (isRenamed ? slot.old.rawKey().size() : 0), offsetOf(slot.old.raw()));
        printValue(slot.old);
        if (slot.comma == nowhere)
            write(member.nextSibling() ? "," : "");
        else
            copy(end, member.nextSibling() ? slot.comma + 1 : slot.comma);
        copyRemark(slot.comma == nowhere ? end : slot.comma + 1, slot.end);
    }

    void printClosing(Value old, std::size_t from, bool isEmptied) {
        const std::size_t close = mStyle.endOf(old) - 1;
        const std::string_view gap = mText.substr(from, close - from);
        if (mEndsInComment && lastLineBreak(gap) == nowhere)
            write(mStyle.lineBefore(old));
        copy(isEmptied && !mEndsInComment && !hasComment(gap) ? close : from, close + 1);
    }

    const Revised& mRevised;
    std::string_view mText;
    HouseStyle mStyle;
    std::size_t mCopied = 0;
    std::string mWritten;
    /// Nothing may follow a comment on its line.
    bool mEndsInComment = false;
    std::vector<Splice> mSplices;
};

} // namespace

std::vector<Splice> reprint(const Revised& revised) {
    return Reprinter(revised).run();
}

} // namespace maeul::workshop
