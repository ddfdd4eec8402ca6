#include "editing_verbs.hpp"

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void set(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openToEdit();
    std::error_code error;
    const fs::path named = pathFromUtf8(arguments.file);
    const std::string file =
        toUtf8(named.is_absolute() ? fs::relative(named, working.files().root(), error) : named.lexically_normal());
    if (!staysInside(file))
        throw Refusal(concat(arguments.file, " is not inside the pack"));
    if (file != settingsFile && working.files().read(file).isMissing())
        throw Refusal(concat("the pack has no file ", inQuotes(file), "; write its path from the pack's folder"));
    const auto path = json::parsePointer(arguments.pointer);
    if (!path)
        throw WrongUsage(
            concat(inQuotes(arguments.pointer), " is not a JSON pointer; write one such as /candidates/0/price/gold"));
    if (arguments.value.empty() == !arguments.remove)
        throw WrongUsage("give the new value as JSON, or --delete");
    const json::Document value({}, {arguments.value});
    if (!arguments.remove && !value.problems().empty())
        throw Refusal(concat("the value is not JSON: ", value.problems().front().message,
                             "; in a shell, a text is written as '\"text\"'"));
    judgeAndCommit(run, working,
                   setValue(working, file, *path,
                            arguments.remove ? std::nullopt : std::optional(json::Tree(value.root())),
                            Seen::AsWritten));
}

} // namespace

void declareSet(Grammar& grammar) {
    const Syntax setter = editingVerb(grammar, "set", set, "Change one value of a file, and no other byte",
                                      "data/roster.json /candidates/farmer-1/price/gold 120");
    setter.text("FILE", &Arguments::file, "", "Absolute, or from the pack's folder").required();
    setter.words("POINTER", &Arguments::pointer, "A JSON pointer; an id may stand for an index, and - adds to a list")
        .required();
    setter.text("JSON", &Arguments::value, "", "The new value");
    setter.flag("--delete", &Arguments::remove, "Delete the value instead");
    allowForce(setter);
}

} // namespace maeul::cli
