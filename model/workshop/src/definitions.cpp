#include "definitions.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/display.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::workshop {

std::string definitionPath(const Pack& pack, std::string_view id) {
    return concat(pack.settings.paths.characters, '/', id, ".json");
}

std::string lockPathOf(const Pack& pack) {
    const std::string& wardrobe = pack.settings.paths.wardrobe;
    return wardrobe.substr(0, wardrobe.rfind(".json")) + ".lock.json";
}

Character blankDefinition(const PackPtr& pack, const std::string& id) {
    Character character;
    character.id = character.name = id;
    if (const Character* existing = pack->characters.get(id)) {
        character = *existing;
        character.layers.clear();
    } else if (const Candidate* candidate = pack->candidates.get(id); candidate && candidate->role) {
        const Display display(pack);
        character.name = display.name(*candidate);
        character.description = display.name(pack->roles[candidate->role]);
    }
    return character;
}

bool writeForLooks(const DiskFiles& files, const std::string& path, std::string_view text, LooksReport& report) {
    const auto written = writeInside(files, path, text, Durability::Cached);
    if (!written)
        report.problems.emplace_back(codes::cannotWrite, Location{path},
                                     "the file cannot be written: " + written.error());
    return written.has_value();
}

} // namespace maeul::workshop
