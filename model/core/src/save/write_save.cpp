#include "save_writer.hpp"

namespace maeul {

std::string writeSave(const Save& save) {
    SaveWriter writer{save.damaged};
    // Growing a long text costs as much again as writing it.
    constexpr std::size_t bytesPerVillager = 800;
    writer.out.reserve((save.villagers.size() + 2) * bytesPerVillager);
    writer.write(save);
    return writer.out.finish();
}

json::Tree toJson(const Save& save) {
    return json::Tree::parse(writeSave(save));
}

std::string hashOf(const Save& save) {
    // FNV-1a, which any host can repeat in three lines.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : writeSave(save))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    std::string hex;
    for (int shift = 60; shift >= 0; shift -= 4)
        hex += "0123456789abcdef"[hash >> shift & 15];
    return hex;
}

} // namespace maeul
