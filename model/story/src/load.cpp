#include <maeul/story/stories.hpp>

#include <maeul/base/codes.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>

namespace maeul::story {
namespace {

using json::Value;

constexpr std::size_t mostStories = 1000;

std::span<const TableKind> tablesNamedUnder(std::string_view key) {
    using Keys = std::initializer_list<std::string_view>;
    static constexpr std::array people{TableKind::Roster}, groups{TableKind::Roles}, items{TableKind::Items};
    static constexpr std::array places{TableKind::Worksites, TableKind::Mines, TableKind::Dungeons};
    if (std::ranges::contains(Keys{"person", "party", "speaker", "recruit", "dismiss", "who"}, key))
        return people;
    if (std::ranges::contains(Keys{"place", "move", "from", "to", "parent"}, key))
        return places;
    if (key == "group" || key == "with")
        return groups;
    return key == "item" ? items : std::span<const TableKind>();
}

/// Finds the pack's ids and text keys in a file, even in one that has errors.
class Survey {
public:
    Survey(const Pack& pack, LoadedPack& loaded) : mPack(pack), mLoaded(loaded) {
        for (const auto& part : pack.parts)
            for (const Part::Place& place : part->places)
                mOthersPlaces.insert(place.id);
    }

    std::set<std::string> textKeys;

    void visit(Value value, std::string_view key = {}) {
        for (const Value member : value)
            if (!isComment(member.key()))
                visit(member, value.is(json::Type::Array) ? key : member.key());
        if (!value.is(json::Type::String))
            return;
        const std::span<const TableKind> tables = tablesNamedUnder(key);
        const bool isSeason = key == "to" && value.parent().key() == "season";
        if (!tables.empty() && !isSeason && !(tables.size() > 1 && mOthersPlaces.contains(value.string())))
            mLoaded.origins.partReferences.push_back({value, false, tables});
        else
            noteText(value);
    }

private:
    void noteText(Value value) {
        const std::string_view text = value.string();
        const Id<Text> key = mPack.texts.find(text);
        const bool isWritten =
            std::ranges::any_of(mPack.texts.languages, [&](const Language& one) { return !one.find(key).empty(); });
        // One of our own keys that no language has is reported, and not shown as it is written.
        if (!isWritten && !(text.starts_with("story.") && !text.contains(' ')))
            return;
        textKeys.emplace(text);
        for (const Language& language : mPack.texts.languages)
            if (const std::string_view forbidden = forbiddenIn(language.find(key));
                !forbidden.empty() && value.parent().key() != "intro")
                mLoaded.problems.emplace_back(
                    Code{codes::storyRule.name, Severity::Warning}, value.location(),
                    concat("in ", language.locale(), " this text holds ", forbidden, "; take it out"));
    }

    const Pack& mPack;
    LoadedPack& mLoaded;
    std::set<std::string_view> mOthersPlaces;
};

} // namespace

std::vector<std::string> storiesIn(const Files& files, const Paths& paths) {
    constexpr std::string_view extension = ".json";
    std::vector<std::string> ids;
    for (const std::string& name : files.list(paths.stories).value_or(std::vector<std::string>()))
        if (name.ends_with(extension) && !name.starts_with('.') && name != worldFile)
            ids.push_back(name.substr(0, name.size() - extension.size()));
    return ids;
}

std::shared_ptr<const World> loadWorld(const Files& files, const Pack& pack, Problems& problems) {
    auto world = std::make_shared<World>(worldOf(pack));
    const json::DocumentPtr more = json::readDocument(files, concat(pack.settings.paths.stories, '/', worldFile));
    if (!more->isMissing() && !readWorld(*more, *world, problems))
        return nullptr;
    world->finish(pack.texts);
    return world;
}

void load(const Files& files, Pack& pack, LoadedPack& loaded) {
    const std::string& folder = pack.settings.paths.stories;
    if (pack.settings.leavesOut(partKey))
        return;
    if (const Listing listing = files.list(folder); !listing && isThere(listing)) {
        pack.partsWritten.push_back(partKey);
        return loaded.problems.push_back(listing.error());
    }
    const std::vector<std::string> ids = storiesIn(files, pack.settings.paths);
    if (ids.empty())
        return;
    // What could not be read would be missing from the world, and that is no second problem.
    const bool isWorldWhole = pack.parts.size() == pack.partsWritten.size();
    pack.partsWritten.push_back(partKey);
    if (ids.size() > mostStories)
        return void(loaded.problems.emplace_back(codes::limit, Location{folder},
                                                 concat("there are more stories than the limit of ", mostStories)));

    const auto stories = std::make_shared<Stories>();
    stories->world = isWorldWhole ? loadWorld(files, pack, loaded.problems) : nullptr;
    Survey survey(pack, loaded);
    for (const std::string& id : ids) {
        const json::DocumentPtr document = json::readDocument(files, concat(folder, '/', id, ".json"));
        loaded.origins.documents.push_back(document);
        survey.visit(document->root());
        if (!isId(id))
            loaded.problems.emplace_back(codes::badId, Location{document->path()},
                                         "a story's file is named by its id; use ASCII letters, digits, _ and -");
        else if (ScriptPtr script =
                     stories->world ? readScript(*document, stories->world, pack.texts, loaded.problems) : nullptr)
            loaded.origins.partChecks.emplace_back(
                [document, script = stories->scripts[id] = script](Problems& problems) {
                    warnOfDeadEnds(*script, *document, problems);
                });
    }
    if (stories->scripts.size() < ids.size())
        return;
    stories->messages = {{"story.text", {"text"}}, {"story.speech", {"name", "text"}}};
    survey.textKeys.insert({std::string(stewardKey), std::string(playerKey)});
    for (const std::string& key : survey.textKeys)
        stories->messages.push_back({key});
    pack.parts.push_back(stories);
}

} // namespace maeul::story
