#pragma once

#include "invocation.hpp"

namespace maeul::cli {

// report_verbs.cpp
void check(Invocation& run);
void roster(Invocation& run);
void show(Invocation& run);
void personas(Invocation& run);
void catalogue(Invocation& run);

// picture_verbs.cpp
void portrait(Invocation& run);
void vignette(Invocation& run);
void contactSheet(Invocation& run);
void bake(Invocation& run);
void looks(Invocation& run);
void importLook(Invocation& run);

// economy_verbs.cpp
void play(Invocation& run);
void simulate(Invocation& run);
void curves(Invocation& run);

bool hasExtension(std::string_view path, std::string_view extension);

} // namespace maeul::cli
