#include "command_line.hpp"

#include "verbs.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace maeul::cli {

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    const auto complain = [&, wantsJson = std::ranges::contains(arguments, "--json")](std::string_view message) {
        if (wantsJson)
            out << failureAsJson(message);
        else
            errors << "maeul: " << message << "\nRun with --help for more.\n";
        return 2;
    };
    Grammar grammar;
    for (const auto declare :
         {declareReportVerbs, declareEditingVerbs, declareEconomyVerbs, declareVillageVerb, declareStoryVerbs,
          declareSaveVerbs, declareLanguageVerbs, declarePictureVerbs, declareBundleVerb})
        declare(grammar);
    const auto [action, wrongUsage] = grammar.parse(std::move(arguments), out);
    if (!action)
        return wrongUsage.empty() ? 0 : complain(wrongUsage);

    Invocation invocation(grammar.arguments(), errors);
    std::optional<std::string> refusal;
    try {
        action(invocation);
    } catch (const WrongUsage& mistake) {
        return complain(mistake.what());
    } catch (const std::exception& cause) {
        refusal = cause.what();
    }
    const int status = invocation.finish(out, refusal);
    // All is written and flushed, and taking a large pack apart would only delay the end of the process.
    if (&out == &std::cout)
        std::_Exit(status);
    return status;
}

} // namespace maeul::cli
