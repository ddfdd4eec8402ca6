#pragma once

#include <maeul/workshop/looks.hpp>

namespace maeul::workshop {

std::string definitionPath(const Pack& pack, std::string_view id);
/// Where generated looks are recorded, so that edited ones are known.
std::string lockPathOf(const Pack& pack);

/// A definition without layers: the existing one, or else one labelled with the candidate's name and role.
Character blankDefinition(const PackPtr& pack, const std::string& id);

/// False if it failed, which is then among the report's problems.
bool writeForLooks(const DiskFiles& files, const std::string& path, std::string_view text, LooksReport& report);

} // namespace maeul::workshop
