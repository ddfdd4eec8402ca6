#include "artwork.hpp"

#include <maeul/art/png.hpp>
#include <maeul/workshop/disk.hpp>

#include <iostream>

namespace {

using namespace maeul;

void write(const DiskFiles& folder, const std::string& path, const std::string& bytes) {
    if (const auto written = workshop::writeFile(folder.pathOf(path), bytes, maeul::Durability::Cached); !written)
        throw std::runtime_error(path + ": " + written.error());
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: maeul-artgen SPRITES\n"
                     "Draws layers, backgrounds, icons and creatures into the folder SPRITES, from its source/.\n";
        return 2;
    }
    const DiskFiles folder(pathFromUtf8(argv[1]));
    const artgen::Artwork artwork = artgen::drawEverything(artgen::Sources(folder.pathOf("source")));
    int changed = 0;
    // Files whose pixels are right are left alone, since another zlib would give them other bytes.
    for (const auto& [path, image] : artwork.pictures)
        if (art::decodePng(folder.read(path).bytes) != image) {
            write(folder, path, art::encodePng(image));
            ++changed;
        }
    for (const auto& [path, text] : artwork.texts)
        if (folder.read(path).bytes != text) {
            write(folder, path, text);
            ++changed;
        }
    std::cout << "Wrote " << changed << " of " << artwork.pictures.size() + artwork.texts.size() << " files.\n";
} catch (const std::exception& error) {
    std::cerr << "maeul-artgen: " << error.what() << '\n';
    return 1;
}
