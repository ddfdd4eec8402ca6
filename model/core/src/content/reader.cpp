#include <maeul/content/reader.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/pack.hpp>

#include <algorithm>
#include <utility>

namespace maeul {
namespace {

using json::Type;

std::string labelOf(json::Value value) {
    if (!value.parent())
        return "the file's content";
    return value.parent().is(Type::Object) ? inQuotes(value.key()) : "each entry of " + labelOf(value.parent());
}

std::string rangeOf(const Rule& rule) {
    return concat("from ", rule.min, " to ", rule.max);
}

std::string keysOf(const Shape& shape) {
    std::vector<std::string_view> keys;
    keys.reserve(shape.fields.size());
    for (const Field& field : shape.fields)
        keys.push_back(field.key);
    return listed(keys);
}

constexpr std::uint64_t bit(std::size_t index) {
    return std::uint64_t(1) << index;
}

} // namespace

bool isId(std::string_view text) {
    const auto isLetterOrDigit = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    };
    return !text.empty() && text.size() <= limits::idLength && isLetterOrDigit(text.front()) &&
           std::ranges::all_of(text, [&](char c) { return isLetterOrDigit(c) || c == '_' || c == '-'; });
}

/// A few megabytes of mistakes would otherwise take gigabytes. One problem stands for the rest, and is as grave.
static void addUnlessFlooded(Problems& problems, Problem problem) {
    constexpr std::size_t mostProblems = 100'000;
    if (problems.size() < mostProblems)
        problems.push_back(std::move(problem));
    else if (problems.back().code != codes::limit.name || problems.back().severity < problem.severity)
        problems.emplace_back(Code{codes::limit.name, problem.severity}, std::move(problem.location),
                              concat("there are more problems than the limit of ", mostProblems, "; mend those first"));
}

void Reader::report(Code code, Location place, std::string message) {
    addUnlessFlooded(mProblems, {code, std::move(place), std::move(message), subject()});
    // A warning loses nothing of the record.
    if (code.severity == Severity::Error)
        ++mFailures;
}

void Reader::reportWrongType(json::Value value, Type wanted, std::string_view description) {
    const std::string_view text = value.string();
    const bool isQuotedNumber =
        wanted == Type::Number && !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
    report(codes::wrongType, value.location(),
           concat(labelOf(value), " must be ", description, ", not ", describe(value),
                  isQuotedNumber ? "; remove the quotes" : ""));
}

bool Reader::record(json::Value value, const Shape& shape, void* record) {
    if (!expect(value, Type::Object, "an object in braces"))
        return false;
    std::uint64_t seen = 0;
    std::vector<json::Value> others;
    for (const json::Value member : value) {
        const auto field = std::ranges::find(shape.fields, member.key(), &Field::key);
        if (field == shape.fields.end()) {
            if (shape.otherKeys != OtherKeys::Ignore && !isComment(member.key()))
                others.push_back(member);
            continue;
        }
        seen |= bit(field - shape.fields.begin());
        const bool isLeftOut = member.is(Type::Null) && field->rule.presence == Presence::Optional &&
                               field->type.kind != FieldType::Kind::Whole &&
                               field->type.kind != FieldType::Kind::Decimal;
        if (field->read && !isLeftOut)
            field->read(*this, member, field->rule, record);
    }
    for (const json::Value member : others)
        reportOtherKey(member, shape, seen);
    for (std::size_t i = 0; i < shape.fields.size(); ++i)
        if (const Field& field = shape.fields[i]; field.rule.presence == Presence::Required && !(seen & bit(i)))
            report(shape.otherKeys == OtherKeys::Refuse ? codes::characterKeys : codes::missingKey, value.location(),
                   concat("the ", shape.noun, " has no ", inQuotes(field.key), "; add it (", field.help, ')'));
    return true;
}

bool Reader::exactRecord(json::Value value, const Shape& shape, void* record) {
    const std::size_t problems = mProblems.size(), failures = mFailures;
    this->record(value, shape, record);
    for (Problem& problem : std::span(mProblems).subspan(problems))
        if (std::exchange(problem.severity, Severity::Error) != Severity::Error)
            ++mFailures;
    return mFailures == failures;
}

void Reader::reportDangling() {
    constexpr std::size_t mostSuggestions = 200;
    for (std::size_t reported = 0; const Dangling& use : std::exchange(mDangling, {})) {
        NearestName nearest(use.name);
        const NameIndex& ids = mPack->table(use.targets.front()).ids;
        for (std::uint32_t i = 0; reported < mostSuggestions && i < ids.size(); ++i)
            nearest.consider(ids[i]);
        ++reported;
        report(codes::unknownReference, use.isKey ? use.place.keyLocation() : use.place.location(),
               concat("there is no ", nounOf(use.targets.front()), ' ', inQuotes(use.name),
                      nearest.advice("correct it, or delete it")));
    }
}

void Reader::reportOtherKey(json::Value member, const Shape& shape, std::uint64_t& fieldsSeen) {
    NearestName nearest(member.key());
    for (const Field& field : shape.fields)
        nearest.consider(field.key);
    const auto meant = std::ranges::find(shape.fields, nearest.name(), &Field::key);
    const bool isMisspelling = meant != shape.fields.end() && !(fieldsSeen & bit(meant - shape.fields.begin()));

    Code code = shape.otherKeys == OtherKeys::Refuse ? codes::characterKeys : codes::unknownKey;
    // A misspelt key is one mistake, so it also answers for the key that is missing.
    if (isMisspelling) {
        fieldsSeen |= bit(meant - shape.fields.begin());
        ++mFailures;
        if (meant->rule.presence == Presence::Required)
            code.severity = Severity::Error;
    }
    addUnlessFlooded(mProblems, {code, member.keyLocation(),
                                 concat(inQuotes(member.key()), " is not a key of the ", shape.noun,
                                        nearest.advice(concat("its keys are ", keysOf(shape)))),
                                 subject()});
}

std::optional<bool> Reader::flag(json::Value value) {
    return expect(value, Type::Boolean, "true or false") ? std::optional(value.raw() == "true") : std::nullopt;
}

std::optional<std::int64_t> Reader::whole(json::Value value, const Rule& rule) {
    if (!expect(value, Type::Number, "a whole number"))
        return std::nullopt;
    const auto number = parseWhole(value.raw());
    if (number && *number >= rule.min && *number <= rule.max)
        return number;
    report(codes::outOfRange, value.location(),
           concat(labelOf(value), " must be a whole number ", rangeOf(rule), ", not ", describe(value)));
    return std::nullopt;
}

std::optional<Fixed> Reader::decimal(json::Value value, const Rule& rule) {
    if (!expect(value, Type::Number, "a number"))
        return std::nullopt;
    const auto number = parseFixed(value.raw());
    if (number && *number >= Fixed{rule.min * Fixed::one} && *number <= Fixed{rule.max * Fixed::one})
        return number;
    report(codes::outOfRange, value.location(),
           concat(labelOf(value), " must be a number ", rangeOf(rule), " with at most three decimals, not ",
                  describe(value)));
    return std::nullopt;
}

std::optional<std::string> Reader::string(json::Value value, const Rule& rule) {
    if (!expect(value, Type::String, "a text in quotes"))
        return std::nullopt;
    const std::string_view text = value.string();
    const auto refuse = [&](Code code, std::string_view advice) {
        report(code, value.location(), concat(inQuotes(text), advice));
        return std::nullopt;
    };
    if (rule.spelling == Spelling::Id && !isId(text))
        return refuse(codes::badId, concat(" cannot be an id; use up to ", limits::idLength,
                                           " ASCII letters, digits, _ and -, starting with a letter or digit"));
    if (rule.spelling == Spelling::KeyPattern && !text.contains("{id}"))
        return refuse(codes::badPattern, " would give every record the same key; put {id} in it");
    if (rule.spelling != Spelling::Path)
        return std::string(text);

    std::string path(text);
    std::ranges::replace(path, '\\', '/');
    if (!staysInside(path))
        return refuse(codes::badPath, " is not inside the pack; write a path from the pack's folder, without \"..\"");
    while (path.starts_with("./") && path.size() > 2)
        path.erase(0, path.find_first_not_of('/', 1));
    path.erase(path.find_last_not_of('/') + 1);
    return path;
}

std::optional<std::size_t> Reader::choice(json::Value value, std::span<const std::string_view> names) {
    if (!expect(value, Type::String, "a text in quotes"))
        return std::nullopt;
    if (const auto found = std::ranges::find(names, value.string()); found != names.end())
        return found - names.begin();
    report(codes::badChoice, value.location(),
           concat(labelOf(value), " cannot be ", inQuotes(value.string()), "; write ", listed(names, "or")));
    return std::nullopt;
}

std::optional<Reader::Target> Reader::reference(json::Value value, std::span<const TableKind> tables) {
    if (!value.is(Type::String) && !expect(value, Type::String, concat("one ", nounOf(tables.front()), "'s id")))
        return std::nullopt;
    return resolve(value.string(), value, false, tables);
}

std::optional<Reader::Target> Reader::keyReference(json::Value member, TableKind table) {
    return resolve(member.key(), member, true, std::array{table});
}

std::optional<Reader::Target> Reader::resolve(std::string_view name, json::Value place, bool isKey,
                                              std::span<const TableKind> tables) {
    for (const TableKind table : tables)
        if (const auto index = mPack->table(table).ids.find(name))
            return Target{table, *index};
    ++mFailures;
    // The name may be in a table that is absent or broken, and that has been said once already.
    if (std::ranges::all_of(tables, [&](TableKind table) { return mPack->table(table).isLoaded(); }))
        mDangling.push_back({{tables.begin(), tables.end()}, name, place, isKey, subject()});
    return std::nullopt;
}

} // namespace maeul
