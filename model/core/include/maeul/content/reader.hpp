#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/content/field.hpp>

namespace maeul {

struct Pack;

/// Reads JSON values by their fields' rules. It reports what is wrong and goes on, leaving the default in place.
class Reader {
public:
    /// A name that no record has. The loader reports these together, once for each name.
    struct Dangling {
        std::vector<TableKind> targets;
        std::string_view name;
        json::Value place;
        bool isKey;
        Subject subject;
    };

    /// References resolve against the ids of `pack`, whose records need not be read yet.
    explicit Reader(Problems& problems, const Pack* pack = nullptr) : mProblems(problems), mPack(pack) {}

    bool record(json::Value value, const Shape& shape, void* record);
    bool expect(json::Value value, json::Type type, std::string_view description) {
        if (!value.is(type))
            reportWrongType(value, type, description);
        return value.is(type);
    }
    /// For what is written back or acted on, where a key that is not read would be lost.
    bool exactRecord(json::Value value, const Shape& shape, void* record);
    std::optional<bool> flag(json::Value value);
    std::optional<std::int64_t> whole(json::Value value, const Rule& rule);
    std::optional<Fixed> decimal(json::Value value, const Rule& rule);
    std::optional<std::string> string(json::Value value, const Rule& rule);
    std::optional<std::size_t> choice(json::Value value, std::span<const std::string_view> names);

    struct Target {
        TableKind table;
        std::uint32_t index;
    };
    std::optional<Target> reference(json::Value value, std::span<const TableKind> tables);
    /// Resolves the key that `member` stands under.
    std::optional<Target> keyReference(json::Value member, TableKind table);

    void report(Code code, Location place, std::string message);
    /// Grows with every value that was not read, reported or not.
    std::size_t failures() const { return mFailures; }
    const std::vector<Dangling>& dangling() const { return mDangling; }
    /// For a file that is read after the tables. It reports each use.
    void reportDangling();
    void setSubject(std::string_view table, std::string_view id) {
        mSubjectTable = table;
        mSubjectId = id;
    }

private:
    std::optional<Target> resolve(std::string_view name, json::Value place, bool isKey,
                                  std::span<const TableKind> tables);
    void reportWrongType(json::Value value, json::Type wanted, std::string_view description);
    void reportOtherKey(json::Value member, const Shape& shape, std::uint64_t& fieldsSeen);
    Subject subject() const { return {std::string(mSubjectTable), std::string(mSubjectId)}; }

    Problems& mProblems;
    const Pack* mPack;
    std::vector<Dangling> mDangling;
    std::size_t mFailures = 0;
    std::string_view mSubjectTable;
    std::string_view mSubjectId;
};

bool isId(std::string_view text);

/// Keys that start with `$` or `_` are for people and other tools.
inline bool isComment(std::string_view key) {
    return key.starts_with('$') || key.starts_with('_');
}

} // namespace maeul
