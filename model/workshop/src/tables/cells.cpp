#include <maeul/workshop/cells.hpp>

#include "typed_number.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/text/encoding.hpp>

#include <algorithm>
#include <cmath>

namespace maeul::workshop {
namespace {

using json::Tree;
using json::Type;
using json::Value;
using Kind = FieldType::Kind;

bool isWrittenAsJson(const FieldType& type) {
    return type.kind == Kind::Record || type.kind == Kind::Any || type.containers.size() > 1;
}

/// A text where a number or flag belongs keeps its quotes, so that typing the value again mends it.
std::string plainText(const FieldType& type, Value value) {
    const bool holdsTexts = type.kind != Kind::Flag && type.kind != Kind::Whole && type.kind != Kind::Decimal;
    return value.is(Type::String) && holdsTexts ? std::string(value.string()) : json::onOneLine(value);
}

struct CellParser {
    const Field& field;
    const Pack& pack;
    const Typing& typing;

    /// Only the case may differ, as after a spreadsheet's corrections.
    static Result<std::string> oneOf(std::span<const std::string_view> choices, const std::string& typed,
                                     std::string_view noun) {
        if (std::ranges::contains(choices, typed))
            return typed;
        const auto differsInCase = [&](std::string_view choice) {
            return std::ranges::equal(choice, typed, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
        };
        if (std::ranges::count_if(choices, differsInCase) == 1)
            return std::string(*std::ranges::find_if(choices, differsInCase));
        NearestName nearest(typed);
        for (const std::string_view choice : choices)
            nearest.consider(choice);
        return Failure(concat("there is no ", noun, ' ', inQuotes(typed),
                              nearest.advice(choices.size() <= 12 ? "write " + listed(choices, "or") : "write an id")));
    }

    Result<std::string> idOf(std::span<const TableKind> tables, const std::string& typed) const {
        // An absent table cannot tell.
        if (std::ranges::any_of(tables,
                                [&](TableKind table) { return pack.table(table).ids.find(typed).has_value(); }) ||
            std::ranges::none_of(tables, [&](TableKind table) { return pack.table(table).isLoaded(); }))
            return typed;
        const Field reference{
            {}, {}, {}, {.kind = Kind::Reference, .targets = {tables.begin(), tables.end()}}, nullptr};
        return oneOf(choicesOf(reference, pack), typed, nounOf(tables.front()));
    }

    Result<std::string> workedOut(const std::string& typed) const {
        const std::size_t signSize = typed.starts_with('*')                               ? 1
                                     : typed.starts_with("+=") || typed.starts_with("-=") ? 2
                                                                                          : 0;
        const auto current = signSize > 0 && typing.currentNumber ? parseFixed(*typing.currentNumber) : std::nullopt;
        if (!current)
            return plainNumber(typed, field.type.kind == Kind::Whole, typing.hasDecimalCommas);
        const auto spelt = plainNumber(text::trimmed(typed.substr(signSize)), false, false);
        const auto operand = spelt ? parseFixed(*spelt) : std::nullopt;
        if (!operand)
            return Failure(concat(inQuotes(typed), " needs a number with at most three decimals"));
        const auto a = static_cast<long double>(current->thousandths),
                   b = static_cast<long double>(operand->thousandths);
        const long double thousandths = std::clamp(typed[0] == '*'   ? a * b / Fixed::one
                                                   : typed[0] == '+' ? a + b
                                                                     : a - b,
                                                   -9e18L, 9e18L);
        return field.type.kind == Kind::Whole ? std::to_string(std::llround(thousandths / Fixed::one))
                                              : toString(Fixed{std::llround(thousandths)});
    }

    /// The loader's own reader judges ranges and spellings.
    Result<Tree> judged(const std::string& json) const {
        const json::Document document({}, {concat('{', json::quoted(field.key), ':', json, '}')});
        const Value value = document.root().firstChild();
        Problems problems = document.problems();
        Reader reader(problems);
        std::optional<Tree> tree;
        if (value && field.type.kind == Kind::Whole)
            tree = reader.whole(value, field.rule);
        else if (const auto decimal =
                     value && field.type.kind == Kind::Decimal ? reader.decimal(value, field.rule) : std::nullopt)
            tree = Tree::parse(toString(*decimal));
        else if (value && field.type.kind == Kind::String)
            tree = reader.string(value, field.rule);
        return tree ? Result<Tree>(*tree) : Failure(problems.front().message);
    }

    Result<Tree> one(const std::string& typed) const {
        const auto asTree = [](const std::string& text) { return Tree(text); };
        switch (field.type.kind) {
        case Kind::Flag:
            for (const auto& [no, yes] : {std::pair("false", "true"), {"no", "yes"}, {"n", "y"}, {"0", "1"}})
                if (const std::string word = text::skeletonOf(typed); word == no || word == yes)
                    return Tree(word == yes);
            return Failure(concat(inQuotes(typed), " is neither true nor false"));
        case Kind::Whole:
        case Kind::Decimal: return workedOut(typed).and_then([&](const std::string& number) { return judged(number); });
        case Kind::Choice: return oneOf(field.type.choices, typed, field.key).transform(asTree);
        case Kind::Reference: return idOf(field.type.targets, typed).transform(asTree);
        default: return judged(json::quoted(typed));
        }
    }

    Result<Tree> several(const std::string& typed) const {
        const bool isList = field.type.containers.front() == FieldType::Container::List;
        // Only ids can be told apart by commas too.
        const bool takesCommas = isList && field.rule.spelling == Spelling::Id;
        Tree entries = isList ? Tree::array() : Tree::object();
        for (std::size_t begin = 0, end = 0; begin < typed.size(); begin = end + 1) {
            end = std::min(typed.find_first_of(takesCommas ? ";,\n" : ";\n", begin), typed.size());
            const std::string entry = text::trimmed(typed.substr(begin, end - begin));
            if (entry.empty())
                continue;
            const std::size_t colon = isList ? std::string::npos : entry.find_first_of(":=");
            if (!isList && colon == std::string::npos)
                return Failure(concat(inQuotes(entry), " has no value; write entries as in \"wheat: 3; potato: 1\""));
            Result<std::string> key = isList ? "" : text::trimmed(entry.substr(0, colon));
            if (field.type.keyTarget)
                key = idOf(std::array{*field.type.keyTarget}, *key);
            const Result<Tree> value = one(text::trimmed(entry.substr(colon + 1)));
            if (!key || !value)
                return Failure(key ? value.error() : key.error());
            if (std::ranges::any_of(entries.members(), [&](const Tree::Member& other) {
                    return isList ? other.value == *value : other.key == *key;
                }))
                return Failure(concat(inQuotes(entry), " is there twice"));
            entries.add(*key, *value);
        }
        return entries;
    }

    static Result<Tree> asJson(const std::string& typed) {
        const json::Document document({}, {typed});
        return document.problems().empty() ? Result<Tree>(Tree(document.root()))
                                           : Failure(document.problems().front().message);
    }
};

} // namespace

std::string cellText(const Field& field, Value value) {
    if (!value || (value.is(Type::Null) && field.type.kind != Kind::Any))
        return {};
    if (isWrittenAsJson(field.type) || field.type.containers.empty() == value.isContainer())
        return json::onOneLine(value);
    if (!value.isContainer())
        return plainText(field.type, value);
    std::string text;
    for (const Value entry : value) {
        const std::string written =
            concat(entry.key(), value.is(Type::Object) ? ": " : "", plainText(field.type, entry));
        if (entry.isContainer() || isComment(entry.key()) || written.find_first_of(";\n[{") != std::string::npos)
            return json::onOneLine(value);
        text += concat(text.empty() ? "" : "; ", written);
    }
    return text;
}

Result<std::optional<Tree>> parseCell(const Field& field, std::string_view text, const Pack& pack,
                                      const Typing& typing) {
    const FieldType& type = field.type;
    const bool isFree = type.kind == Kind::String && type.containers.empty() && field.rule.spelling == Spelling::Free;
    const std::string typed = isFree ? std::string(text) : text::trimmed(text);
    if (typed.empty() && field.rule.presence == Presence::Optional)
        return std::nullopt;
    if (typed.empty() && !isFree && type.containers.empty())
        return Failure(concat(inQuotes(field.key), " cannot be empty"));
    const CellParser parser{field, pack, typing};
    const bool looksLikeJson = !type.containers.empty() && (typed.starts_with('[') || typed.starts_with('{'));
    return (looksLikeJson || isWrittenAsJson(type) ? CellParser::asJson(typed)
            : type.containers.empty()              ? parser.one(typed)
                                                   : parser.several(typed))
        .transform([](Tree tree) { return std::optional(std::move(tree)); });
}

std::vector<std::string_view> choicesOf(const Field& field, const Pack& pack) {
    std::vector<std::string_view> choices = field.type.choices;
    if (field.type.kind == Kind::Flag)
        choices = {"true", "false"};
    for (const TableKind table : field.type.targets)
        for (std::uint32_t i = 0; i < pack.table(table).size(); ++i)
            choices.push_back(pack.table(table).ids[i]);
    return choices;
}

} // namespace maeul::workshop
