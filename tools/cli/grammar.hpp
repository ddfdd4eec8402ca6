#pragma once

#include "arguments.hpp"

#include <functional>
#include <memory>

namespace CLI {
class App;
class Option;
} // namespace CLI

/// What the command line accepts. It wraps CLI11, which is slow to compile, so that each file declares its own verbs.
namespace maeul::cli {

class Invocation;
using Action = void (*)(Invocation&);

class Option {
public:
    explicit Option(CLI::Option* option) : mOption(option) {}

    Option required() const;
    Option oneOf(const std::vector<std::string>& words) const;
    Option endingIn(const std::vector<std::string_view>& extensions) const;
    Option excludes(const std::string& other) const;
    Option needs(const std::string& other) const;

private:
    CLI::Option* mOption;
};

/// A name that does not start with a dash is a position.
class Syntax {
public:
    Syntax(CLI::App& app, Arguments& arguments) : mApp(app), mArguments(arguments) {}

    Option flag(const std::string& name, bool Arguments::* member, const std::string& help) const;
    /// An empty value, as from an unset shell variable, must not pass for an absent option, so it is refused.
    Option text(const std::string& name, std::string Arguments::* member, const std::string& type,
                const std::string& help) const;
    Option words(const std::string& name, std::string Arguments::* member, const std::string& help) const;
    Option texts(const std::string& name, std::vector<std::string> Arguments::* member, const std::string& help) const;

    template <class Number>
    Option number(const std::string& name, Number Arguments::* member, std::int64_t min, std::int64_t max,
                  const std::string& help) const {
        return whole(name, min, max, help, [&value = mArguments.*member](std::int64_t read) { value = Number(read); });
    }

private:
    Option whole(const std::string& name, std::int64_t min, std::int64_t max, const std::string& help,
                 const std::function<void(std::int64_t)>& store) const;

    CLI::App& mApp;
    Arguments& mArguments;
};

class Grammar {
public:
    Grammar();
    ~Grammar();

    /// The first word of verbs that have two, such as "save show".
    void group(const std::string& name, const std::string& summary);
    Syntax verb(const std::string& name, Action action, const std::string& summary, const std::string& example);

    struct Parsed {
        /// Null if help or the version was printed, or the usage is wrong.
        Action action = nullptr;
        std::string wrongUsage{};
    };

    Parsed parse(std::vector<std::string> words, std::ostream& out);
    const Arguments& arguments() const { return mArguments; }

private:
    std::unique_ptr<CLI::App> mApp;
    Arguments mArguments;
    Action mAction = nullptr;
};

bool hasExtension(std::string_view path, std::string_view extension);

} // namespace maeul::cli
