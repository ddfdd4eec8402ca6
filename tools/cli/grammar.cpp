#include "grammar.hpp"

#include <maeul/base/words.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <span>

namespace maeul::cli {
namespace {

/// CLI11 would call a misspelt verb an unexpected argument.
void checkVerbs(const CLI::App& app, std::span<const std::string> words) {
    const std::vector<const CLI::App*> verbs = app.get_subcommands({});
    if (verbs.empty())
        return;
    if (words.empty())
        throw CLI::ValidationError("a verb is needed\n\n" + app.help(app.get_parent() ? "maeul" : ""));
    NearestName nearest(words.front());
    for (const CLI::App* verb : verbs) {
        if (verb->get_name() == words.front())
            return checkVerbs(*verb, words.subspan(1));
        if (!words.front().starts_with('-'))
            nearest.consider(verb->get_name());
    }
    if (words.front() != "-h" && words.front() != "--help" && words.front() != "--version")
        throw CLI::ValidationError(
            concat(inQuotes(words.front()), " is not a verb", nearest.advice("the verb comes first")));
}

std::string refuseEmpty(const std::string& given) {
    return given.empty() ? "it is empty" : "";
}

} // namespace

Option Option::required() const {
    return Option(mOption->required());
}

Option Option::oneOf(const std::vector<std::string>& words) const {
    return Option(mOption->check(CLI::IsMember(words)));
}

Option Option::endingIn(const std::vector<std::string_view>& extensions) const {
    return Option(mOption->check([extensions](const std::string& path) {
        const bool fits = std::ranges::any_of(extensions, [&](auto kind) { return hasExtension(path, kind); });
        return fits ? std::string() : "the name must end in " + listed(extensions, "or");
    }));
}

Option Option::excludes(const std::string& other) const {
    return Option(mOption->excludes(other));
}

Option Option::needs(const std::string& other) const {
    return Option(mOption->needs(other));
}

Option Syntax::flag(const std::string& name, bool Arguments::* member, const std::string& help) const {
    return Option(mApp.add_flag(name, mArguments.*member, help));
}

Option Syntax::text(const std::string& name, std::string Arguments::* member, const std::string& type,
                    const std::string& help) const {
    return Option(mApp.add_option(name, mArguments.*member, help)->type_name(type)->check(refuseEmpty));
}

Option Syntax::words(const std::string& name, std::string Arguments::* member, const std::string& help) const {
    return Option(mApp.add_option(name, mArguments.*member, help));
}

Option Syntax::texts(const std::string& name, std::vector<std::string> Arguments::* member,
                     const std::string& help) const {
    // The library's own reading of a list would split "[a,b]", which is a good name for a file.
    CLI::Option* option = mApp.add_option(name, help)->type_name("")->check(refuseEmpty)->take_all();
    // So a position takes words only while it is short of its minimum, which take_all() does not enforce.
    if (option->get_positional())
        option->expected(CLI::detail::expected_max_vector_size, CLI::detail::expected_max_vector_size);
    return Option(option->each([&list = mArguments.*member](const std::string& given) { list.push_back(given); }));
}

Option Syntax::whole(const std::string& name, std::int64_t min, std::int64_t max, const std::string& help,
                     const std::function<void(std::int64_t)>& store) const {
    // The library would read 036 as octal.
    const auto read = [=](const std::string& given) {
        std::int64_t parsed = 0;
        const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), parsed);
        if (error != std::errc() || end != given.data() + given.size() || parsed < min || parsed > max)
            throw CLI::ValidationError(name, concat("it must be a whole number from ", min, " to ", max));
        store(parsed);
    };
    return Option(mApp.add_option_function<std::string>(name, read, help)->type_name("N"));
}

Grammar::Grammar() : mApp(std::make_unique<CLI::App>("Maeul: a villager roster, its economy and its saves", "maeul")) {
    mApp->set_version_flag("--version", MAEUL_VERSION);
    mApp->require_subcommand(0, 1);
    mApp->footer("Each verb has --help with an example.\n"
                 "Exit status: 0 fine, 1 the input has errors or was refused, 2 wrong usage.");
}

Grammar::~Grammar() = default;

void Grammar::group(const std::string& name, const std::string& summary) {
    mApp->add_subcommand(name, summary)->require_subcommand(0, 1);
}

Syntax Grammar::verb(const std::string& name, Action action, const std::string& summary, const std::string& example) {
    const std::size_t space = name.find(' ');
    CLI::App* owner = space == std::string::npos ? mApp.get() : mApp->get_subcommand(name.substr(0, space));
    CLI::App& app = *owner->add_subcommand(name.substr(space + 1), summary);
    app.footer(concat("Example:\n  maeul ", name, ' ', example));
    app.callback([this, action] { mAction = action; });
    const Syntax syntax(app, mArguments);
    syntax.text("--pack", &Arguments::pack, "DIR",
                "The pack's folder; by default the current one, else the installed pack");
    syntax.text("--locale", &Arguments::locale, "TAG", "The language of the pack's texts, such as ko");
    app.get_option("--locale")->envname("MAEUL_LOCALE");
    syntax.flag("--json", &Arguments::json, "Print one JSON object, also on failure");
    syntax.flag("--strict", &Arguments::strict, "Fail on warnings too");
    return syntax;
}

Grammar::Parsed Grammar::parse(std::vector<std::string> words, std::ostream& out) {
    try {
        checkVerbs(*mApp, words);
        std::ranges::reverse(words);
        mApp->parse(words);
        return {mAction};
    } catch (const CLI::Success& done) {
        mApp->exit(done, out, out);
        return {};
    } catch (const CLI::ParseError& error) {
        return {.wrongUsage = error.what()};
    }
}

bool hasExtension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() &&
           std::ranges::equal(path.substr(path.size() - extension.size()), extension,
                              [](char a, char b) { return a == b || (a >= 'A' && a <= 'Z' && a - 'A' + 'a' == b); });
}

} // namespace maeul::cli
