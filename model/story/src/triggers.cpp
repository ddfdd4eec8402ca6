#include <maeul/story/state.hpp>

namespace maeul::story {

bool State::hasLeft(const Trigger& when, const EventState& state) const {
    const auto isInside = [&](std::uint32_t place) { return world().isInside(place, when.place.index); };
    for (std::size_t end = mMoves.size(); end > state.moves && mMoves[end - 1].turn + 1 >= turn(); --end)
        if (isInside(mMoves[end - 1].from))
            return !isInside(mPlace);
    return false;
}

bool State::isTriggered(std::size_t event) const {
    const Trigger& when = mScript->events[event].when;
    const EventState& state = mEvents[event];
    const auto isNews = [&](const auto& known, const auto& key) {
        const auto found = known.find(key);
        return found != known.end() && found->second.isNews(turn(), hasFired(event));
    };
    const auto isWithin = [&](std::uint32_t place, const Name& outer) {
        return !outer || world().isInside(place, outer.index);
    };
    auto movesNow =
        mMoves | std::views::reverse | std::views::take_while([&](const Move& move) { return move.turn == turn(); });
    const Record* said = told();
    switch (when.on) {
    case On::Start: return turn() == 1;
    case On::Turn: return turn() >= when.count;
    case On::Day: return mDay >= when.count;
    case On::Flags: return state.isArmed;
    case On::Arrive: return state.isArmed && isWithin(mPlace, when.place);
    case On::Leave: return hasLeft(when, state);
    case On::Meet: return isNews(mMet, when.person.index);
    case On::Deed: return isNews(mDeeds, std::pair(when.deed ? std::uint32_t(*when.deed) : none, when.place.index));
    case On::Fight: return said && said->outcome == when.outcome && (!when.fight || when.fight.text == said->fight);
    case On::Broke: return said && std::ranges::contains(said->broke, folded(when.what.text));
    case On::Rest: return said && !said->rest.empty() && (!when.what || folded(when.what.text) == said->rest);
    case On::Step: return said && std::ranges::contains(said->steps, Cell{when.place.text, when.x, when.y});
    case On::Travel:
        return std::ranges::any_of(movesNow, [&](const Move& move) {
            return move.isTravel && move.from != none && isWithin(move.from, when.from) && isWithin(move.to, when.to);
        });
    case On::Idle:
        return movesNow.begin() == movesNow.end() && !(said && said->outcome) &&
               turn() - 1 - (mActivity.last == turn() ? mActivity.before : mActivity.last) >= when.count;
    case On::Gm: break;
    }
    return false;
}

std::optional<Obstacle> State::obstacleTo(std::size_t index, const Party& party, By by) const {
    const StoryEvent& event = mScript->events[index];
    if (!mEnding.empty())
        return Obstacle::Ended;
    if (hasFired(index) && !event.repeats())
        return Obstacle::Done;
    if (hasFired(index) && mEvents[index].turn == turn())
        return Obstacle::ThisTurn;
    if (by != By::Gm && !isTriggered(index))
        return Obstacle::Untriggered;
    return holds(event.conditions, party) ? std::nullopt : std::optional(Obstacle::Unmet);
}

std::optional<Obstacle> State::whyNot(std::size_t event, const Party& party) const {
    if (const auto obstacle = obstacleTo(event, party, By::Engine))
        return obstacle;
    std::size_t firings = 0;
    for (const Record& record : recent())
        if (const auto fired = mScript->eventIds.find(record.event);
            fired && record.turn == turn() && record.by == By::Engine) {
            if (mScript->events[event].when.isQuiet() && mScript->events[*fired].when.isQuiet())
                return Obstacle::Outranked;
            ++firings;
        }
    return firings >= mostFirings ? std::optional(Obstacle::Crowded) : std::nullopt;
}

} // namespace maeul::story
