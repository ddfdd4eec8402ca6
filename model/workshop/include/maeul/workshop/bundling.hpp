#pragma once

#include <maeul/art/result.hpp>
#include <maeul/base/disk_files.hpp>
#include <maeul/content/bundle.hpp>

namespace maeul::workshop {

/// Everything that a game ships.
struct Shipment {
    std::string bundle;
    /// The pictures and their credits, by their paths in the pack.
    std::map<std::string, std::string> files;
    std::vector<std::string> languages;
};

/// With all languages if none is named. Refused if leaving out the others would leave a record without a text.
Result<Shipment> makeShipment(const Files& files, const Pack& whole, const std::vector<std::string>& languages);

/// Replaces only the files of the bundle that was there, and deletes only those that are as it left them.
Result<void> writeShipment(const Shipment& shipment, const DiskFiles& folder);

/// What a game would find wrong with a bundle's folder.
Problems verifyShipment(const Files& folder);

} // namespace maeul::workshop
