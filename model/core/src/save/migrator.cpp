#include <maeul/save/migration.hpp>

#include "foreign_shapes.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/references.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/save/save.hpp>

#include <unordered_map>
#include <utility>

namespace maeul {
namespace {

using json::Tree;
using json::Type;
using json::Value;
using Keys = std::span<const std::string>;

void collectMatches(Value value, Keys path, std::vector<Value>& matches) {
    if (!value)
        return;
    if (path.empty())
        matches.push_back(value);
    else if (path.front() != anyMember)
        collectMatches(value[path.front()], path.subspan(1), matches);
    else
        for (const Value member : value)
            collectMatches(member, path.subspan(1), matches);
}

/// How many lists and objects are nested in it, itself included.
std::size_t heightOf(Value value) {
    std::size_t height = value.isContainer() ? 1 : 0;
    for (Value member = value.firstChild(); member; member = member.nextSibling())
        height = std::max(height, heightOf(member) + 1);
    return height;
}

/// One stage of one migration. Every change goes through `note`, which keeps the ledger.
class StageRun {
public:
    StageRun(const Migrator& migrator, const Stage& stage)
        : mMigrator(migrator), mDocument(migrator.document), mPack(migrator.pack), mStage(stage) {}

    std::size_t run() {
        switch (mStage.kind) {
        case Stage::Kind::Step: takeStep(*mStage.step); break;
        case Stage::Kind::Aliases: followAliases(); break;
        case Stage::Kind::Defaults: fillDefaults(state(), stateShape(mPack.migrations)); break;
        case Stage::Kind::Version: remap(mPack.migrations.versionIn(mMigrator.save), mPack.migrations.version); break;
        }
        return mChanges;
    }

private:
    Value state() const { return mPack.migrations.stateIn(mMigrator.save); }

    /// Counts a change, and lets `describe` fill its entry if a ledger is kept.
    void note(Fate fate, Value place, const auto& describe) {
        ++mChanges;
        if (mMigrator.ledger) {
            LedgerEntry entry{.fate = fate, .place = place, .pointer = place.pointer(), .stage = mStage};
            describe(entry);
            mMigrator.ledger->push_back(std::move(entry));
        }
    }

    void add(Value object, std::string_view key, const Tree& content) {
        const Value added = mDocument.add(object, key, content);
        note(Fate::Defaulted, added, [&](LedgerEntry& entry) { entry.after = json::onOneLine(added); });
    }

    void remap(Value value, const Tree& content) {
        const std::string before = mMigrator.ledger ? json::onOneLine(value) : "";
        mDocument.replace(value, content);
        note(Fate::Remapped, value, [&](LedgerEntry& entry) {
            entry.before = before;
            entry.after = json::onOneLine(value);
        });
    }

    void drop(Value member) {
        note(Fate::Dropped, member, [&](LedgerEntry& entry) { entry.before = json::onOneLine(member); });
        mDocument.detach(member);
    }

    void relocate(Fate fate, Value member, const auto& move) {
        const std::string from = mMigrator.ledger ? member.pointer() : "";
        move();
        note(fate, member, [&](LedgerEntry& entry) {
            entry.from = from;
            entry.before = entry.after = json::onOneLine(member);
        });
    }

    void takeStep(const MigrationStep& step) {
        const Keys source = step.source;
        std::vector<Value> matches;
        collectMatches(mMigrator.save, step.change == Change::Add ? source.first(source.size() - 1) : source, matches);
        for (const Value match : matches) {
            if (step.change == Change::Add && match.is(Type::Object) && !match[source.back()])
                add(match, source.back(), step.value);
            else if (step.change == Change::Drop)
                drop(match);
            else if (step.change == Change::Rename || step.change == Change::Move)
                move(match, step);
            else if (const Tree* mapped = step.change == Change::Map ? step.mapped(match) : nullptr)
                remap(match, *mapped);
        }
    }

    void move(Value member, const MigrationStep& step) {
        const auto [rest, route] = std::ranges::mismatch(step.source, step.destination);
        // A field that moves into its own name leaves that name free.
        const bool wraps = rest == step.source.end();
        Keys keys(route - (wraps ? 1 : 0), step.destination.end());
        Value owner = member;
        for (auto level = rest - (wraps ? 1 : 0); level != step.source.end(); ++level)
            owner = owner.parent();
        for (; !wraps && keys.size() > 1 && owner[keys.front()].is(Type::Object); keys = keys.subspan(1))
            owner = owner[keys.front()];

        const Value inTheWay = wraps ? Value() : owner[keys.front()];
        if (inTheWay && !inTheWay.is(Type::Null))
            return leave(member, step,
                         concat(inQuotes(inTheWay.key()), " already holds ", describe(inTheWay),
                                "; both are kept where they are"));
        if (step.destination.size() > step.source.size() &&
            step.destination.size() + heightOf(member) > limits::nesting)
            return leave(
                member, step,
                concat("it would be nested deeper than the limit of ", limits::nesting, "; it is kept where it is"));
        if (inTheWay)
            drop(inTheWay);
        relocate(Fate::Renamed, member, [&] {
            if (keys.size() == 1 && owner == member.parent())
                return mDocument.rename(member, keys.front());
            mDocument.detach(member);
            for (const std::string& key : keys.first(keys.size() - 1))
                owner = mDocument.add(owner, key, Tree::object());
            mDocument.attach(member, owner, keys.back());
        });
    }

    void leave(Value member, const MigrationStep& step, const std::string& why) {
        mMigrator.problems.emplace_back(
            codes::migrationConflict, member.keyLocation(),
            concat(mStage.title(), " cannot ", nameOf(step.change), " this to ", inQuotes(step.to), ", since ", why));
    }

    void followAliases() {
        Value stock;
        const Shape shape = stateShape(mPack.migrations);
        for (const auto& [place, isKey, tables] : referencesIn(state(), shape)) {
            if (const std::string* id = isKey ? nullptr : newIdOf(place.string(), tables))
                remap(place, *id);
            else if (isKey && std::exchange(stock, place.parent()) != place.parent())
                renameStock(stock, tables);
        }
    }

    /// Null if it was never renamed, or is in use in another of the tables.
    const std::string* newIdOf(std::string_view id, std::span<const TableKind> tables) const {
        const std::string* renamed = nullptr;
        for (const TableKind table : tables)
            renamed = renamed ? renamed : mPack.migrations.renamed(table, id);
        const auto isInUse = [&](TableKind table) { return mPack.table(table).ids.find(id).has_value(); };
        return renamed && std::ranges::none_of(tables, isInUse) ? renamed : nullptr;
    }

    void renameStock(Value stock, std::span<const TableKind> tables) {
        std::unordered_map<std::string_view, Value> byId;
        Value unmoved;
        for (const Value entry : stock) {
            const std::string* id = newIdOf(entry.key(), tables);
            if (id && byId.empty())
                for (const Value other : stock)
                    byId.emplace(other.key(), other);
            const Value holder = id ? byId.emplace(*id, entry).first->second : entry;
            if (holder != entry) {
                merge(entry, holder, unmoved);
                continue;
            }
            if (id)
                relocate(Fate::Remapped, entry, [&] { mDocument.rename(entry, *id); });
            unmoved = entry;
        }
    }

    /// The player has some under both ids, so the amounts are added. One that is no amount is left for the reader.
    void merge(Value entry, Value holder, Value earlier) {
        const auto amountOf = [](Value value) {
            const auto whole = value.is(Type::Number) ? parseWhole(value.raw()) : std::nullopt;
            return whole >= 0 && whole <= limits::amount ? whole : std::nullopt;
        };
        if (!amountOf(entry) || !amountOf(holder))
            return;
        remap(holder, plus(*amountOf(entry), *amountOf(holder)));
        relocate(Fate::Remapped, entry, [&] {
            mDocument.detach(entry, earlier);
            mDocument.rename(entry, holder.key());
        });
    }

    void fillDefaults(Value record, const Shape& shape) {
        // A villager whose role is unknown stays as they were.
        const Value role = &shape == &villagerShape() ? record["role"] : Value();
        if (!record.is(Type::Object) || (role && !mPack.roles.find(role.string())))
            return;
        Value next = record.firstChild();
        for (const Field& field : shape.fields) {
            // In our own files the wanted member is the next one.
            const Value member = next.key() == field.key && !next.isRepeat() ? next : record[field.key];
            next = member == next && member ? next.nextSibling() : next;
            if (member && mayBeForeign(field.key) && !fits(member, field, Fit::Loose))
                continue;
            if (!member && !field.fallback.empty())
                add(record, field.key, defaultOf(field));
            else if (field.type.shape && field.type.containers.empty())
                fillDefaults(member, *field.type.shape);
            else if (field.type.shape && member.is(Type::Array))
                for (const Value element : member)
                    fillDefaults(element, *field.type.shape);
        }
    }

    const Tree& defaultOf(const Field& field) {
        const auto [known, isNew] = mDefaults.try_emplace(&field);
        if (isNew)
            known->second = Tree::parse(field.fallback);
        return known->second;
    }

    const Migrator& mMigrator;
    json::Document& mDocument;
    const Pack& mPack;
    const Stage& mStage;
    std::size_t mChanges = 0;
    std::map<const Field*, Tree> mDefaults;
};

} // namespace

std::size_t Migrator::apply(const Stage& stage) const {
    return StageRun(*this, stage).run();
}

} // namespace maeul
