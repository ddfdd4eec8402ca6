#pragma once

#include <maeul/display/display.hpp>
#include <maeul/village/lines.hpp>

namespace maeul::village {

using RoundsPtr = std::shared_ptr<const Rounds>;

/// A pack's village: its rules with the overlays applied, resolved against the pack.
class Village : public Part, public std::enable_shared_from_this<Village> {
public:
    /// The places that the rules name must all be there.
    Village(Rules written, const Pack& pack);

    const Rules rules;
    const std::shared_ptr<const Map> map;
    const LineBook lines;

    const RoundsPtr& roundsOf(Id<Candidate> candidate) const { return mByCandidate[candidate.index]; }
    /// For none, those of anyone.
    const RoundsPtr& roundsOf(Id<Role> role) const { return role ? mByRole[role.index] : mOfAnyone; }

    std::string_view key() const override { return partKey; }
    std::span<const std::string_view> verbs() const override;
    void checkCommand(json::Value command, Reader& reader) const override;
    std::unique_ptr<PartState> open(json::Value saved, Reader& reader) const override;
    std::optional<Message> messageOf(const Display& display, const Event& event) const override;

private:
    RoundsPtr mOfAnyone;
    std::vector<RoundsPtr> mByRole;
    std::vector<RoundsPtr> mByCandidate;
};

/// Null if the pack has none, or was loaded without `village::load`.
inline const Village* villageOf(const Pack& pack) {
    return static_cast<const Village*>(pack.part(partKey));
}

Voice voiceOf(const Pack& pack, Id<Candidate> candidate);

/// Someone, in a form that outlasts their stay and is in no language.
struct Who {
    std::string id{};
    std::string rosterId{};
    /// For a resident, a text key or a text.
    std::string savedName{};
};

json::Tree toJson(const Who& who);
Who whoIn(const json::Tree& json);

std::string_view nameOf(const Display& display, const Who& who);
std::string_view nameOf(const Display& display, const Site& site);
std::string_view nameOf(const Display& display, Season season);
std::string_view nameOf(const Display& display, Weather weather);
std::string_view nameOfDeed(const Display& display, std::string_view deed);
using maeul::nameOf;

} // namespace maeul::village
