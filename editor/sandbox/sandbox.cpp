#include "sandbox.hpp"

#include "common/strings.hpp"

#include <maeul/display/picture_paths.hpp>

namespace maeul::editor {

Sandbox::Sandbox(Workspace& workspace)
    : mWorkspace(workspace),
      mRecording({.locale = std::string(workspace.display().locale())}, workspace.packPtr(),
                 QDateTime::currentMSecsSinceEpoch()) {
    mPoller.setInterval(pollIntervalMs);
    connect(&mPoller, &QTimer::timeout, this, &Sandbox::poll);
    connect(&workspace, &Workspace::localeChanged, this, &Sandbox::recordLanguage);
    setPaused(false);
}

void Sandbox::begin(Replay replay) {
    mRecording = Recording(std::move(replay), mWorkspace.packPtr(), QDateTime::currentMSecsSinceEpoch());
    markSaved();
    announceRestart();
}

void Sandbox::takeOver(Sandbox& other) {
    other.poll();
    setPaused(other.isPaused());
    std::swap(mRecording, other.mRecording);
    mSavedSteps = other.mSavedSteps;
    mChosen = other.mChosen;
    followPack();
    if (hasGame())
        Q_EMIT chosenChanged();
}

bool Sandbox::hasUnsavedSteps() const {
    return mRecording.steps() != mSavedSteps && std::ranges::any_of(mRecording.steps(), isCommand);
}

void Sandbox::undo() {
    mRecording.undo();
    announceRestart();
}

void Sandbox::announceRestart() {
    if (!isPaused())
        mSincePoll.start();
    if (!hasGame())
        return;
    Q_EMIT restarted();
    announce();
    // The language is part of what was recorded, so here the editor follows the game.
    if (game().display().locale() != mWorkspace.display().locale())
        mWorkspace.setLocale(qt(game().display().locale()));
}

void Sandbox::followPack() {
    mRecording.playOn(mWorkspace.packPtr());
    if (!hasGame())
        return;
    Q_EMIT restarted();
    announce();
    recordLanguage();
}

void Sandbox::recordLanguage() {
    if (hasGame() && !isOnOldPack() && game().display().locale() != mWorkspace.display().locale())
        perform(Replay::SetLocale{std::string(mWorkspace.display().locale())});
}

void Sandbox::setPaused(bool paused) {
    poll();
    paused ? mSincePoll.invalidate() : mSincePoll.start();
    paused ? mPoller.stop() : mPoller.start();
    if (hasGame())
        Q_EMIT ticked();
}

void Sandbox::poll() {
    if (isPaused() || isOnOldPack())
        return;
    const Instant later = plus(mRecording.now(), mSincePoll.restart());
    if (!hasGame() || later == mRecording.now())
        return;
    mRecording.poll(later);
    Q_EMIT ticked();
    announcePops();
}

void Sandbox::perform(Recording::Action action) {
    poll();
    // A villager's id depends on every recruit before them, so a changed price would orphan the later steps.
    auto* command = std::get_if<Command>(&action);
    if (const auto villager = command ? game().find(command->villager) : std::nullopt)
        if (const auto& rosterId = game().save().villagers[*villager].rosterId;
            rosterId && game().find(*rosterId) == villager)
            command->villager = *rosterId;
    const Events events = mRecording.perform(std::move(action));
    announce();
    if (!events.empty() && events.back().kind == EventKind::Recruited)
        choose(events.back().villager);
    Q_EMIT happened(events);
}

void Sandbox::skip(std::int64_t ms) {
    poll();
    const Instant before = mRecording.now();
    const Events events = mRecording.jumpTo(before + ms);
    announce();
    if (mRecording.now() != before)
        announcePops();
    Q_EMIT skipped(events, mRecording.now() - before);
}

void Sandbox::announce() {
    const std::vector<VillagerState>& villagers = game().save().villagers;
    const bool isChosenGone = !chosen();
    if (isChosenGone)
        mChosen = villagers.empty() ? std::string() : villagers.front().id;
    Q_EMIT changed();
    Q_EMIT ticked();
    if (isChosenGone)
        Q_EMIT chosenChanged();
}

void Sandbox::announcePops() {
    const Pack& pack = game().pack();
    for (std::size_t villager = 0; villager < game().save().villagers.size(); ++villager)
        if (const Item* output = game().popsIcon(villager) ? pack.items.get(lastOutputOf(game(), villager)) : nullptr)
            Q_EMIT popped(game().save().villagers[villager].id, iconPath(pack, *output));
}

void Sandbox::choose(const std::string& villagerId) {
    if (std::exchange(mChosen, villagerId) != villagerId)
        Q_EMIT chosenChanged();
}

QString Sandbox::words(const Message& message) const {
    return qt(mFormatter.format(game().display(), message));
}

QString Sandbox::nameOf(const VillagerState& villager) const {
    const std::string_view name = game().display().villagerName(villager);
    return qt(name.empty() ? villager.id : name);
}

QString Sandbox::refusal(const Command& command) const {
    const auto refused = refusalOf(game(), command);
    return refused ? words(*refused) : QString();
}

QString Sandbox::number(Amount amount) const {
    return qt(mFormatter.number(game().display(), amount));
}

QString Sandbox::duration(std::int64_t ms) const {
    return qt(mFormatter.duration(game().display(), {ms}));
}

QString Sandbox::timeText(Instant time) const {
    const std::int64_t since = time - mRecording.startedAt();
    const std::int64_t timeOfDay = (since % dayMs + dayMs) % dayMs;
    return tr("Day %1, %2")
        .arg((since - timeOfDay) / dayMs + 1)
        .arg(QTime::fromMSecsSinceStartOfDay(int(timeOfDay)).toString("HH:mm:ss"));
}

} // namespace maeul::editor
