#pragma once

#include <maeul/display/animations.hpp>
#include <maeul/village/rules.hpp>

namespace maeul::village {

/// A place on the map. The pack's come first and keep their numbers, whatever the host adds or removes.
struct Site : Place {
    std::string id{};
    Id<Site> outer{};
    bool isRemoved = false;
    /// Itself, or if it is removed the nearest place around it that is not. It may be none.
    Id<Site> standIn{};

    Point position() const { return {x, y}; }
};

/// A routine with nothing left out.
struct Rounds {
    struct Errand {
        int minute;
        Id<Site> place;
    };

    Id<Site> home{};
    Id<Site> rain{};
    std::vector<Errand> schedule{};
    std::vector<Id<Item>> likes{};
};

/// The last walk that someone set out on. Times are in thousandths of a game minute.
struct Walk {
    Id<Site> from{};
    Id<Site> to{};
    std::int64_t since = 0;
};

struct Whereabouts {
    /// Where they are, or are going.
    Id<Site> place{};
    /// Of their feet.
    Point position{};
    Facing facing = Facing::Down;
    bool isWalking = false;
    /// They have arrived under a roof.
    bool isIndoors = false;

    bool operator==(const Whereabouts&) const = default;
};

class Map {
public:
    explicit Map(const Rules& rules, const Entries<std::string, Place>& hostPlaces = {},
                 std::span<const std::string> hostRemoved = {});

    const Table<Site>& sites() const { return mSites; }
    const Site& operator[](Id<Site> id) const { return mSites[id]; }
    Id<Site> centre() const { return mCentre; }
    bool isInside(Id<Site> inner, Id<Site> outer) const;

    /// `routine` laid over `rounds`. A place that is not on the map becomes none.
    Rounds resolve(const Routine& routine, Rounds rounds) const;
    /// Where someone really goes for a place of their routine, which may be removed or out in the rain.
    Id<Site> destination(const Rounds& rounds, Id<Site> wanted, bool isWet) const;
    Id<Site> homeOf(const Rounds& rounds) const;

    /// `sent` is where the host has sent them, until the next entry of their schedule.
    Walk walkAt(const Rounds& rounds, std::int64_t tick, bool isWet, const Walk* sent = nullptr) const;
    std::int64_t ticksBetween(Id<Site> from, Id<Site> to) const;
    /// `spot` says where in a place they like to stand, in thousandths of its radius.
    Whereabouts whereabouts(const Walk& walk, std::int64_t tick, Point spot) const;

private:
    /// Down to the street, along it, and up to the other place.
    std::array<Point, 4> route(Point from, Point to, int lane) const;

    Table<Site> mSites;
    Id<Site> mCentre;
    int mWalkSpeed;
    std::optional<int> mStreet;
};

} // namespace maeul::village
