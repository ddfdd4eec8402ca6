#pragma once

#include <maeul/content/load.hpp>
#include <maeul/economy/game.hpp>
#include <maeul/story/state.hpp>

namespace maeul::story {

/// In the folder of stories, what the pack's world has besides.
inline constexpr std::string_view worldFile = "_world.json";
inline constexpr std::string_view playerKey = "story.name.player";

/// For `LoadOptions::parts`, after the village's.
void load(const Files& files, Pack& pack, LoadedPack& loaded);
/// The pack's world with what its world file adds; null if that has errors.
std::shared_ptr<const World> loadWorld(const Files& files, const Pack& pack, Problems& problems);
/// The ids of the files in the folder of stories.
std::vector<std::string> storiesIn(const Files& files, const Paths& paths);

/// A pack's stories.
class Stories : public Part, public std::enable_shared_from_this<Stories> {
public:
    std::shared_ptr<const World> world;
    std::map<std::string, ScriptPtr, std::less<>> scripts;

    std::string_view key() const override { return partKey; }
    std::span<const std::string_view> verbs() const override;
    void checkCommand(json::Value command, Reader& reader) const override;
    std::unique_ptr<PartState> open(json::Value saved, Reader& reader) const override;
    std::optional<Message> messageOf(const Display& display, const Event& event) const override;
};

/// Null if the pack has none, or was loaded without `story::load`.
inline const Stories* storiesOf(const Pack& pack) {
    return static_cast<const Stories*>(pack.part(partKey));
}

/// Of a page's speaker; empty for narration.
std::string_view speakerName(const Display& display, const World& world, std::string_view speaker);

/// Null if the game's pack has no such story.
const State* stateOf(const Game& game, std::string_view story);

} // namespace maeul::story
