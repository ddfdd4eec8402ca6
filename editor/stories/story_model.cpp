#include "story_model.hpp"

#include "common/strings.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/workshop/rich_start.hpp>

namespace maeul::editor {

std::string StoryModel::path() const {
    return concat(workspace.pack().settings.paths.stories, '/', mId, ".json");
}

void StoryModel::reload() {
    const Pack& pack = workspace.pack();
    mIds = story::storiesIn(workspace.files(), pack.settings.paths);
    if (!std::ranges::contains(mIds, mId)) {
        mId = mIds.empty() ? "" : mIds.front();
        mSteps.clear();
    }
    const story::Stories* stories = story::storiesOf(pack);
    mScript = stories && stories->scripts.contains(mId) ? stories->scripts.at(mId) : nullptr;
    mPlaytest.reset();
    const std::string locale(workspace.display().locale());
    if (mScript && !pack.isDamaged)
        if (auto opened = workshop::Playtest::open(workspace.display(), {workshop::richStart(pack), locale, 1, mSteps}))
            mPlaytest = std::move(*opened);
    Q_EMIT reloaded();
    Q_EMIT played();
}

void StoryModel::choose(std::string id) {
    mId = std::move(id);
    restart();
}

void StoryModel::takeOver(const StoryModel& old) {
    mId = old.mId;
    mSteps = old.mSteps;
    reload();
}

QString StoryModel::play(const Command& command) {
    if (const auto refusal = mPlaytest->play(command))
        return wordsOf(*refusal);
    mSteps = mPlaytest->replay().steps;
    Q_EMIT played();
    return {};
}

void StoryModel::stepBack() {
    mPlaytest->stepBack();
    mSteps = mPlaytest->replay().steps;
    Q_EMIT played();
}

void StoryModel::restart() {
    mSteps.clear();
    reload();
}

json::Tree StoryModel::view(std::string_view name) const {
    if (!mPlaytest)
        return {};
    return *mPlaytest->game().part(story::partKey)->view(mPlaytest->game(), name, mId);
}

QString StoryModel::wordsOf(const Event& event) const {
    const Display& display = mPlaytest->game().display();
    return qt(mFormatter.format(display, messageOf(display, event)));
}

} // namespace maeul::editor
