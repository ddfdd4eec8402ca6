#pragma once

#include <maeul/content/records.hpp>

/// The files that we generate, laid out as a person would: a layer or an animation to a line.
namespace maeul::workshop {

std::string toJsonText(const Character& character);
std::string toJsonText(const Sheet& sheet);
/// An object of strings.
std::string toJsonText(const Entries<std::string, std::string>& entries);

} // namespace maeul::workshop
