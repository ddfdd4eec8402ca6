#include "linker.hpp"
#include "shapes.hpp"

namespace maeul::story {

constexpr std::size_t mostReasons = 20;

/// Elsewhere in a pack a null stands for a value that is left out. Here it has two uses of its own.
static void checkNulls(json::Value value, Reader& reader) {
    const bool isSeasonAction = value.key() == "season" && value.is(json::Type::Object);
    if (isSeasonAction && !value["to"])
        reader.report(codes::missingKey, value.location(), R"(the season has no "to"; add it, or null to let go)");
    for (const json::Value member : value)
        if (isComment(member.key()))
            continue;
        else if (!member.is(json::Type::Null))
            checkNulls(member, reader);
        else if (member.key() != "music" && !(isSeasonAction && member.key() == "to"))
            reader.report(codes::wrongType, member.location(), "this cannot be null; give it a value, or delete it");
}

ScriptPtr readScript(const json::Document& document, std::shared_ptr<const World> world, const Texts& texts,
                     Problems& problems) {
    Problems found = document.problems();
    auto script = std::make_shared<Script>();
    script->world = std::move(world);
    Reader reader(found);
    if (found.empty() && reader.exactRecord(document.root(), shapeOf(std::type_identity<Script>()), script.get()))
        checkNulls(document.root(), reader);
    if (found.empty())
        link(*script, document, texts, found);
    const bool isRefused = countOf(found, Severity::Error) > 0;
    if (isRefused) {
        std::erase_if(found, [](const Problem& problem) { return problem.severity != Severity::Error; });
        found.erase(found.begin() + std::ptrdiff_t(std::min(mostReasons, found.size())), found.end());
    }
    append(problems, std::move(found));
    return isRefused ? nullptr : script;
}

} // namespace maeul::story
