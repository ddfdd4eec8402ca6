#include <maeul/story/views.hpp>

namespace maeul::story {
namespace {

constexpr std::size_t keptForCompanions = 2;

/// Entries of one class, so ordered that their people take one each in turn.
class Rotation {
public:
    void add(std::uint32_t person, std::size_t entry) {
        auto& [first, count] = mPeople.try_emplace(person, entry, 0).first->second;
        mEntries.push_back({count++, first, entry});
    }

    /// Once this many people have one each, no later entry can be chosen.
    bool isFull() const { return mPeople.size() >= mostKnown; }

    /// Moves entries to `chosen` until that has `size`.
    void fill(std::vector<std::size_t>& chosen, std::size_t size) {
        for (; chosen.size() < size && !mEntries.empty(); mEntries.pop_back()) {
            std::iter_swap(std::ranges::min_element(mEntries), mEntries.end() - 1);
            chosen.push_back(mEntries.back()[2]);
        }
    }

private:
    /// By person, their first entry and how many they have.
    std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> mPeople;
    /// The round, the person's first entry, and the entry.
    std::vector<std::array<std::size_t, 3>> mEntries;
};

} // namespace

std::vector<std::size_t> knowledgeOf(const State& state, const Party& party) {
    const Script& script = state.script();
    std::set<std::uint32_t> named;
    std::vector<bool> isSaid(script.keys.size());
    for (const Record& record : state.recent()) {
        if (record.dueTurn() != state.turn())
            continue;
        for (const std::string& person : record.named)
            named.insert(state.world().people.find(person).index);
        for (const std::string& key : record.keys)
            if (const auto phrase = script.keys.numberOf(key))
                isSaid[*phrase] = true;
    }
    Rotation ofNamed, ofNobody, ofCompanions;
    // By person, once it is asked: the class of their entries, or null if they are not there.
    std::vector<std::optional<Rotation*>> classes(state.world().people.size());
    const auto classOf = [&](std::uint32_t person) -> Rotation* {
        if (person == none)
            return &ofNobody;
        if (!classes[person])
            classes[person] = named.contains(person)                                            ? &ofNamed
                              : party.has(state.world().people.records[person]).value_or(false) ? &ofCompanions
                                                                                                : nullptr;
        return *classes[person];
    };
    for (std::size_t i = 0; i < script.knowledge.size(); ++i) {
        const Knowledge& entry = script.knowledge[i];
        if (!entry.phrases.empty() &&
            std::ranges::none_of(entry.phrases, [&](std::uint32_t phrase) { return isSaid[phrase]; }))
            continue;
        if (Rotation* rotation = classOf(entry.person.index);
            rotation && !rotation->isFull() && state.holds(entry.conditions, party))
            rotation->add(entry.person.index, i);
    }
    std::vector<std::size_t> chosen;
    ofCompanions.fill(chosen, keptForCompanions);
    for (Rotation* rotation : {&ofNamed, &ofNobody, &ofCompanions})
        rotation->fill(chosen, mostKnown);
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace maeul::story
