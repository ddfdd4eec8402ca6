#include "command_line.hpp"

#include "verbs.hpp"

#include <algorithm>
#include <ostream>

namespace maeul::cli {

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    const auto complain = [&, wantsJson = std::ranges::count(arguments, "--json") > 0](std::string_view message) {
        if (wantsJson)
            out << failureAsJson(message);
        else
            errors << "maeul: " << message << "\nRun with --help for more.\n";
        return 2;
    };
    Grammar grammar;
    for (const auto declare : {declareReportVerbs, declareEditingVerbs, declareEconomyVerbs, declareSaveVerbs,
                               declareLanguageVerbs, declarePictureVerbs, declareBundleVerb})
        declare(grammar);
    const auto [action, wrongUsage] = grammar.parse(std::move(arguments), out);
    if (!action)
        return wrongUsage.empty() ? 0 : complain(wrongUsage);

    Invocation invocation(grammar.arguments(), errors);
    try {
        action(invocation);
    } catch (const WrongUsage& mistake) {
        return complain(mistake.what());
    } catch (const std::exception& refusal) {
        return invocation.finish(out, refusal.what());
    }
    return invocation.finish(out, std::nullopt);
}

} // namespace maeul::cli
