#pragma once

#include <maeul/base/random.hpp>
#include <maeul/village/map.hpp>

#include <map>

namespace maeul::village {

/// Whose lines someone may say.
struct Voice {
    Id<Candidate> candidate{};
    Id<Persona> persona{};
    Id<Role> role{};

    auto operator<=>(const Voice&) const = default;
};

struct Occasion {
    Speech kind = Speech::Chatter;
    Season season = Season::Spring;
    Weather weather = Weather::Clear;
    TimeOfDay time = TimeOfDay::Morning;
    Id<Site> place{};
    int affinity = 0;
    /// A deed, or the topic of an answer.
    std::string_view about{};
};

/// The line tables, ready to choose from.
class LineBook {
public:
    struct Row : Line {
        /// In the rules' list.
        std::size_t index = 0;
        Id<Site> site{};
        /// The speaker counts first, and then the number of conditions.
        int specificity = 0;

        bool suits(const Voice& voice) const;
        bool suits(const Occasion& occasion, const Map& map) const;
    };

    LineBook(std::span<const Line> lines, const Map& map);

    /// Those that a voice may say of a kind, the most specific first.
    std::vector<const Row*> rowsOf(const Voice& voice, Speech kind) const;
    bool hasOwnRows(Id<Candidate> candidate) const { return mOwn.contains(candidate); }

    /// The most specific row whose text is not in `lately`, which has the oldest first. If every row's is, the one said
    /// longest ago. Null if none suits.
    const Row* choose(const Voice& voice, const Occasion& occasion, const Map& map, std::span<const std::string> lately,
                      Random& random) const;

private:
    using ByKind = std::array<std::vector<Row>, namesOf(Speech{}).size()>;

    void forEachRow(const Voice& voice, Speech kind, const auto& visit) const;

    ByKind mShared;
    std::map<Id<Candidate>, ByKind> mOwn;
};

} // namespace maeul::village
