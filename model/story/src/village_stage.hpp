#pragma once

#include <maeul/economy/part_turn.hpp>
#include <maeul/story/stage.hpp>

namespace maeul::story {

/// The party is whoever has been recruited. Without a turn, it can only be asked about.
class VillageStage : public Stage {
public:
    explicit VillageStage(const Game& game) : mGame(game) {}
    VillageStage(PartTurn& turn, std::string_view story) : mGame(turn.game()), mTurn(&turn), mStory(story) {}

    std::optional<bool> has(const Person& person) const override { return mGame.find(person.id).has_value(); }
    std::optional<int> size() const override;
    std::optional<int> level() const override;
    std::optional<Calendar> calendar() const override { return mGame.calendar(); }

    void emit(Effect effect, json::Tree details) override;
    bool recruit(const Person& person) override;
    bool dismiss(const Person& person) override;
    bool give(std::string_view item, int count) override;
    std::optional<Outcome> fight(const Encounter& encounter) override;

private:
    const Game& mGame;
    PartTurn* mTurn = nullptr;
    std::string_view mStory;
};

} // namespace maeul::story
