#include "command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return maeul::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
